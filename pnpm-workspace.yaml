packages:
  - packages/*
  - examples
  - test

verifyDepsBeforeRun: install

allowBuilds:
  cpu-features: false
  esbuild: false
  protobufjs: false
  ssh2: false

minimumReleaseAgeExclude:
  - zod@4.7.4
