packages:
  - packages/*
  - apps/*
  - test
  - test/effect4

allowBuilds:
  "@parcel/watcher": false
  better-sqlite3: false
  esbuild: false
  msgpackr-extract: false
  protobufjs: false

# The root package.json repeats the versions it needs, because npm reads it and knows no catalog.
catalog:
  "@effect/experimental": 0.61.1
  "@effect/platform": 0.97.2
  "@effect/platform-node": 0.108.2
  "@effect/sql": 0.52.1
  "@effect/sql-libsql": 0.42.0
  "@effect/sql-pg": 0.53.0
  "@effect/sql-sqlite-node": 0.53.0
  effect: 3.22.6
  ioredis: 5.11.1

catalogs:
  effect4:
    "@effect/platform-node": 4.2.3
    "@effect/sql-libsql": 4.2.3
    "@effect/sql-pg": 4.2.3
    "@effect/sql-sqlite-node": 4.2.3
    "@effect/vitest": 4.2.3
    effect: 4.2.3
