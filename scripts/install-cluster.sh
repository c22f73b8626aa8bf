#!/usr/bin/env bash
# Installs the programs that `npm run test:cluster` and `npm run test:postgres` start, on Debian.
exec "$(dirname "$0")/install-debian.sh" postgresql redis-server nginx
