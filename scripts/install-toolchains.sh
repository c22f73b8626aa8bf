#!/usr/bin/env bash
# Installs what the SDKs in sdks/ need beside Node, Python, Go, a JDK and Maven, on Debian.
# Programs go to apt or to the user's cache folder, which every checkout shares. What is there is left alone.
set -euo pipefail
cd "$(dirname "$0")/.."

tools="${XDG_CACHE_HOME:-$HOME/.cache}/pushizo"
mkdir -p "$tools/bin"
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1

debian_packages=(
  ruby ruby-minitest ruby-webmock ruby-net-http-persistent rake rubocop
  php-cli php-curl php-mbstring php-xml php-zip composer phpunit php-codesniffer php-guzzlehttp-guzzle
  locales-all
)
staticcheck_version=v0.8.2

install_debian() {
  scripts/install-debian.sh "${debian_packages[@]}"
}

install_dotnet() {
  [[ -x $tools/bin/dotnet ]] && return
  micromamba create -y -q -p "$tools/dotnet" -c conda-forge dotnet-sdk=8
  ln -sf "$tools/dotnet/lib/dotnet/dotnet" "$tools/bin/dotnet"
}

install_python() {
  local requirements=sdks/python/requirements-dev.txt
  cmp -s "$requirements" "$tools/python/requirements.txt" && return
  [[ -d $tools/python ]] || python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install -q --disable-pip-version-check -r "$requirements"
  cp "$requirements" "$tools/python/requirements.txt"
}

install_go() {
  [[ -x $tools/bin/staticcheck ]] && return
  go telemetry off
  GOBIN="$tools/bin" go install "honnef.co/go/tools/cmd/staticcheck@$staticcheck_version"
}

jobs=()
for toolchain in debian dotnet python go; do
  "install_$toolchain" &
  jobs+=($!)
done
for job in "${jobs[@]}"; do wait "$job"; done
