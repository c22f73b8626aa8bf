import type { Sdk } from '../sdk.ts';

const module = 'github.com/pushizo/pushizo-go';

const emptyFolder = (name: string): string => `cd "$BUILD"; rm -rf ${name}; mkdir ${name}; cd ${name}`;

/** Makes the current folder a module that uses the SDK at `path`, as the README says, with the network off. */
const consumer = (path: string): string => `
  export GOPROXY=off
  go mod init example.com/consumer
  go mod edit -replace ${module}=${path}
  go get ${module}@v0.0.0`;

// Each snippet becomes a function, so that the compiler checks all of them.
const compileSnippets = String.raw`
  ${emptyFolder('snippets')}
  ${consumer('"$SDK"')}
  {
    echo 'package snippets; import ("context"; "fmt"; "strings"; "time"; "${module}")'
    tsx "$SDK/../../packages/codegen/src/sdks/print-snippets.ts" go | awk -v RS= '{
      print "func _(ctx context.Context, hs *pushizo.Client) error {\n" $0
      print (/^result/ ? "_ = result; return err }" : "return nil }")
    }'
  } > snippets.go
  go vet`;

export const go: Sdk = {
  name: 'go',
  folder: 'sdks/go',
  needs: ['go', 'gofmt', 'staticcheck'],
  build: 'go build -C conformance -o "$BUILD/driver" ./driver',
  driver: '"$BUILD/driver"',
  check: `
    diff <(gofmt -l .) /dev/null
    go vet ./...
    go vet -C conformance ./...
    (cd conformance && staticcheck ./... ${module})
    go test -race -count=1 .
    ${compileSnippets}`,
  package: {
    // As in a module's zip, the nested module is left out.
    install: `
      cp -r "$SDK" .pushizo-go
      rm -r .pushizo-go/conformance
      ${consumer('./.pushizo-go')}`,
    fence: 'go',
    file: 'main.go',
    run: 'diff <(gofmt -l main.go) /dev/null && go vet . && go run .',
  },
  bench: {
    stock: { generator: 'go', properties: { packageName: 'stock', enumClassPrefix: true } },
    build: `
      ${emptyFolder('bench')}
      cp -r "$STOCK" stock
      go mod edit -module stock stock/go.mod
      go work init stock "$SDK/conformance"
      go build -tags stock -o bench ${module}/conformance/bench`,
    run: '"$BUILD/bench/bench"',
  },
};
