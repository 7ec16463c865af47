# A separate workspace, so that the default install does not include the compared libraries.
packages: []

allowBuilds:
  core-js-pure: false
  esbuild: false

minimumReleaseAgeExclude:
  - zod@4.7.4
