version: "2"
run:
  build-tags: [ci]
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nilerr, unconvert, unparam, usetesting]
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, center, dialog, marshaling]
    depguard:
      rules:
        model-is-pure:
          files: ["**/model/**", "!$test"]
          deny:
            - { pkg: bivouac/app, desc: the model imports no other layer }
            - { pkg: bivouac/persistence, desc: the model imports no other layer }
            - { pkg: bivouac/ui, desc: the model imports no other layer }
            - { pkg: database/sql, desc: the model knows no storage }
            - { pkg: math/rand, desc: dice come from the campaign's seed }
            - { pkg: time$, desc: the model has no wall clock }
            - { pkg: os$, desc: the model does no I/O }
        procedures-know-no-game:
          files: ["**/model/procedure/**"]
          deny:
            - { pkg: bivouac/model/rules, desc: imports run from rules to procedures }
        the-core-knows-no-procedure:
          files: ["**/model/*.go", "**/model/command/**", "**/model/forecast/**", "!$test"]
          deny:
            - { pkg: bivouac/model/procedure, desc: imports run from procedures to the model }
            - { pkg: bivouac/model/rules, desc: imports run from rules to the model }
        only-the-window-uses-fyne:
          files: ["**/model/**", "**/persistence/**", "**/app/**"]
          deny:
            - { pkg: fyne.io, desc: only ui uses the toolkit }
            - { pkg: bivouac/ui, desc: imports run from ui downwards }
        persistence-is-below-app:
          files: ["**/persistence/**", "!$test"]
          deny:
            - { pkg: bivouac/app, desc: imports run from app downwards }
        one-file-names-the-games:
          files: ["$all", "!**/app/games.go", "!$test"]
          deny:
            - { pkg: bivouac/model/rules, desc: only app/games.go names a rule set }
        ui-goes-through-app:
          files: ["**/ui/**"]
          deny:
            - { pkg: bivouac/persistence, desc: the window goes through app }
        summaries-read-only-the-audience:
          files: ["**/app/summary/**", "!$test"]
          deny:
            - { pkg: bivouac/app$, desc: a summary is worded from app/audience alone }
            - { pkg: bivouac/app/plan, desc: a summary is worded from app/audience alone }
            - { pkg: bivouac/app/reports, desc: a summary is worded from app/audience alone }
            - { pkg: bivouac/app/roster, desc: a summary is worded from app/audience alone }
            - { pkg: bivouac/app/script, desc: a summary is worded from app/audience alone }
        players-see-only-the-view:
          files: ["**/app/export/**", "**/app/view/**", "**/ui/player/**", "!$test"]
          deny:
            - { pkg: bivouac/model, desc: players' output is built from app/view alone }
            - { pkg: bivouac/persistence, desc: players' output is built from app/view alone }
            - { pkg: bivouac/app$, desc: players' output is built from app/view alone }
            - { pkg: bivouac/app/plan, desc: players' output is built from app/view alone }
            - { pkg: bivouac/app/reports, desc: players' output is built from app/view alone }
            - { pkg: bivouac/app/roster, desc: players' output is built from app/view alone }
            - { pkg: bivouac/app/script, desc: players' output is built from app/view alone }
formatters:
  enable: [gofumpt]
  settings:
    gofumpt:
      module-path: bivouac
