version: "2"

linters:
  default: standard
  enable:
    - asciicheck
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - fatcontext
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - godox
    - intrange
    - makezero
    - mirror
    - misspell
    - modernize
    - nilerr
    - nilnesserr
    - noctx
    - nolintlint
    - nosprintfhostport
    - reassign
    - revive
    - sloglint
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    # Each layer of docs/architecture.md may import itself and those below it. Tests may import anything.
    depguard:
      rules:
        domain:
          list-mode: lax
          files: ["${base-path}/internal/register/**", "${base-path}/internal/base/**", "!$test"]
          allow:
            - github.com/gias-register/gias/internal/register
            - github.com/gias-register/gias/internal/base
          deny:
            - { pkg: github.com/gias-register/gias, desc: that is in a higher layer }
            - { pkg: github.com/jackc/pgx, desc: the domain knows no database }
            - { pkg: github.com/99designs/gqlgen, desc: the domain knows no transport }
        means:
          list-mode: lax
          files: ["${base-path}/db/**", "${base-path}/internal/access/**", "${base-path}/internal/queue/**", "${base-path}/internal/files/**", "${base-path}/internal/upstream/**", "!$test"]
          allow:
            - github.com/gias-register/gias/internal/register
            - github.com/gias-register/gias/internal/base
            - github.com/gias-register/gias/db
            - github.com/gias-register/gias/internal/access
            - github.com/gias-register/gias/internal/queue
            - github.com/gias-register/gias/internal/files
            - github.com/gias-register/gias/internal/upstream
          deny:
            - { pkg: github.com/gias-register/gias, desc: that is in a higher layer }
        write:
          list-mode: lax
          files: ["${base-path}/workflow/**", "!$test"]
          allow:
            - github.com/gias-register/gias/internal/register
            - github.com/gias-register/gias/internal/base
            - github.com/gias-register/gias/db
            - github.com/gias-register/gias/internal/access
            - github.com/gias-register/gias/internal/queue
            - github.com/gias-register/gias/internal/files
            - github.com/gias-register/gias/internal/upstream
            - github.com/gias-register/gias/workflow
          deny:
            - { pkg: github.com/gias-register/gias, desc: that is not below the workflow }
        read:
          list-mode: lax
          files: ["${base-path}/internal/read/**", "!$test"]
          allow:
            - github.com/gias-register/gias/internal/register
            - github.com/gias-register/gias/internal/base
            - github.com/gias-register/gias/db
            - github.com/gias-register/gias/internal/access
            - github.com/gias-register/gias/internal/queue
            - github.com/gias-register/gias/internal/files
            - github.com/gias-register/gias/internal/upstream
            - github.com/gias-register/gias/internal/read
          deny:
            - { pkg: github.com/gias-register/gias, desc: reads know nothing of the workflow or what is above it }
        services:
          list-mode: lax
          files: ["${base-path}/internal/ingest/**", "${base-path}/internal/extract/**", "${base-path}/internal/mirror/**", "${base-path}/internal/webhook/**", "!$test"]
          allow:
            - github.com/gias-register/gias/internal/register
            - github.com/gias-register/gias/internal/base
            - github.com/gias-register/gias/db
            - github.com/gias-register/gias/internal/access
            - github.com/gias-register/gias/internal/queue
            - github.com/gias-register/gias/internal/files
            - github.com/gias-register/gias/internal/upstream
            - github.com/gias-register/gias/workflow
            - github.com/gias-register/gias/internal/read
            - github.com/gias-register/gias/internal/ingest
            - github.com/gias-register/gias/internal/extract
            - github.com/gias-register/gias/internal/webhook
          deny:
            - { pkg: github.com/gias-register/gias, desc: that is in a higher layer }
        doors:
          list-mode: lax
          files: ["${base-path}/frontend/**", "${base-path}/resolvers/**", "${base-path}/graph/**", "${base-path}/jobs/**", "${base-path}/internal/legacy/**", "${base-path}/internal/serve/**", "!$test"]
          deny:
            - { pkg: github.com/gias-register/gias/internal/app, desc: wiring is above the doors }
            - { pkg: github.com/gias-register/gias/internal/cli, desc: wiring is above the doors }
            - { pkg: github.com/gias-register/gias/test, desc: wiring is above the doors }
    errcheck:
      exclude-functions:
        - (io.Closer).Close
        - (net/http.ResponseWriter).Write
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - name: file-length-limit
          arguments: [{ max: 500 }]
        - name: context-as-argument
          arguments: [{ allow-types-before: "*testing.T,*testing.B,testing.TB" }]
        # Interfaces fix many signatures, and a name says more than an underscore.
        - name: unused-parameter
          disabled: true
    staticcheck:
      checks: [all, -ST1000, -ST1005, -QF1008]
  exclusions:
    generated: strict
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      # A name that says it all needs no comment.
      - linters: [revive]
        text: "should have comment|error-strings"
      - linters: [noctx]
        path: _test\.go

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/gias-register/gias]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
