packages:
  - .
  - packages/*
  - templates/*
allowBuilds:
  esbuild: false
