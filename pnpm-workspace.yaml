packages:
  - api
  - bench
  - mock-server
  - packages/*

# Every native dependency ships prebuilt, and some install scripts report telemetry.
ignoreScripts: true
