version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - gosec
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocritic:
      disabled-checks:
        - appendAssign # copying a fight into used memory does this on purpose
    gosec:
      excludes:
        - G404 # dice choose their generator on purpose
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/referee-rpg/referee
issues:
  max-same-issues: 0
