packages:
  - api
  - bench
  - mock-server
  - packages/*

# Every native dependency ships prebuilt, and some install scripts report telemetry.
ignoreScripts: true

# The mock bundles only Prism's validators. These parts are large, and newer prism-core versions report telemetry.
overrides:
  "@stoplight/prism-http>@stoplight/prism-core": 5.8.0
  "@stoplight/prism-http>@faker-js/faker": "-"
  "@stoplight/prism-http>@stoplight/http-spec": "-"
  "@stoplight/prism-http>@stoplight/json-schema-ref-parser": "-"
  "@stoplight/prism-http>pino": "-"
