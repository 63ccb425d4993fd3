# One row for each feature. Defaults are in each row's schema: a later patch replaces a whole `config`.
- insert:
    # DSH serves a package's web client only for a row that bears the bare package name.
    - id: tack
      name: dsh-tack
    - id: tack-lens
      name: dsh-tack/lens
    - id: tack-rules
      name: dsh-tack/rules
    - id: tack-sessions
      name: dsh-tack/sessions
    - id: tack-format
      name: dsh-tack/format
    - id: tack-git-bash
      name: dsh-tack/git-bash
