// One case for each formatter. Each config sets something that is not the tool's default.
import { globSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { install } from '../support/build.ts'
import type { Files } from '../support/scratch.ts'

export interface Case {
  id: string
  config: Files
  packages?: string[]
  /** Installs a tool of hundreds of megabytes, and gives its folder. Only with TACK_ALL_FORMATTERS=1. */
  heavy?: () => string
  file: string
  messy: string
  tidy: string
  /** Has a syntax error on line 2. */
  broken?: string
  /** A file that the config excludes. */
  excluded?: string
  /** Makes the config invalid. */
  badConfig?: Files
}

const script = {
  file: 'src/a.ts',
  messy: 'let  a="x"\n',
  broken: 'let a\nlet b = (;\n',
  excluded: 'old/a.ts',
}
const python = { file: 'src/a.py', broken: 'a = 1\nb = (;\n', excluded: 'old/a.py' }

export const cases: Case[] = [
  {
    id: 'prettier',
    config: { 'src/.prettierrc': 'semi: false', 'old/.prettierrc': '{}', '.prettierignore': 'old\n' },
    packages: ['prettier'],
    ...script,
    tidy: 'let a = "x"\n',
    badConfig: { 'src/.prettierrc': '{ "semi": ' },
  },
  {
    id: 'biome',
    config: {
      'biome.json': '{"files":{"includes":["**","!old"]},"javascript":{"formatter":{"quoteStyle":"single"}}}',
    },
    packages: ['@biomejs/biome'],
    ...script,
    tidy: "let a = 'x';\n",
    badConfig: { 'biome.json': '{"formatter":{"nonsense":1}}' },
  },
  {
    id: 'dprint',
    config: {
      'dprint.json':
        '{"useTabs":true,"excludes":["old"],"plugins":["./node_modules/@dprint/json/plugin.wasm"]}',
    },
    packages: ['dprint', '@dprint/json'],
    file: 'src/a.json',
    messy: '{\n"a":1}',
    tidy: '{\n\t"a": 1\n}\n',
    broken: '{\n"a":1,,}',
    excluded: 'old/a.json',
    badConfig: { 'dprint.json': '{"plugins":["./missing-json.wasm"]}' },
  },
  {
    id: 'ruff',
    config: {
      'pyproject.toml': '[tool.ruff]\nexclude = ["old"]\n[tool.ruff.format]\nquote-style = "single"\n',
    },
    ...python,
    messy: 'a="x"\n',
    tidy: "a = 'x'\n",
    badConfig: { 'pyproject.toml': '[tool.ruff]\nnonsense = 1\n' },
  },
  {
    id: 'black',
    config: {
      'pyproject.toml':
        "[tool.ruff.lint]\n[tool.black]\nskip-string-normalization = true\nextend-exclude = '''\n/(\n  old # why\n)/\n'''\n",
    },
    ...python,
    messy: "a='x'\n",
    tidy: "a = 'x'\n",
    badConfig: { 'pyproject.toml': '[tool.black]\nline-length = "wide"\n' },
  },
  {
    id: 'gofmt',
    config: { 'go.mod': 'module a\n\ngo 1.99\n' },
    file: 'src/a.go',
    messy: 'package a\nvar  a=1\n',
    tidy: 'package a\n\nvar a = 1\n',
    broken: 'package a\nfunc (;\n',
    excluded: 'testdata/a.go',
  },
  {
    id: 'rustfmt',
    config: {
      'Cargo.toml': '[workspace]\n[workspace.package]\nedition = "2024"\n',
      'rustfmt.toml': 'tab_spaces = 2\nignore = ["old"]\n',
      'a/Cargo.toml': '[package]\nname = "a"\nedition.workspace = true\n',
    },
    file: 'a/src/lib.rs',
    messy: 'mod absent;\nasync fn a(){if let A=b&&c{d}}\n',
    tidy: 'mod absent;\nasync fn a() {\n  if let A = b\n    && c\n  {\n    d\n  }\n}\n',
    broken: 'fn a() {\nlet b = (;}\n',
    excluded: 'old/a.rs',
    badConfig: { 'rustfmt.toml': 'tab_spaces = "wide"\n' },
  },
  {
    id: 'clang-format',
    config: { '.clang-format': 'PointerAlignment: Left\n', '.clang-format-ignore': 'old/*\n' },
    file: 'src/a.c',
    messy: 'int  *a;\n',
    tidy: 'int* a;\n',
    excluded: 'old/a.c',
    badConfig: { '.clang-format': 'Nonsense: 1\n' },
  },
  {
    id: 'shfmt',
    config: { '.editorconfig': '[*.sh]\nspace_redirects = true\n[old/**]\nignore = true\n' },
    file: 'src/a.sh',
    messy: 'a  >b\n',
    tidy: 'a > b\n',
    broken: 'a\nb = (;\n',
    excluded: 'old/a.sh',
  },
  {
    id: 'stylua',
    config: { 'stylua.toml': 'quote_style = "ForceSingle"\n', '.styluaignore': 'old/\n' },
    file: 'src/a.lua',
    messy: 'a="x"\n',
    tidy: "a = 'x'\n",
    broken: 'a = 1\nb = (;\n',
    excluded: 'old/a.lua',
    badConfig: { 'stylua.toml': 'nonsense = 1\n' },
  },
  {
    id: 'taplo',
    config: { 'taplo.toml': 'exclude = ["old/**"]\n[formatting]\ncompact_entries = true\n' },
    file: 'src/a.toml',
    messy: 'a  = 1\n',
    tidy: 'a=1\n',
    broken: 'a = 1\nb = (;\n',
    excluded: 'old/a.toml',
    badConfig: { 'taplo.toml': '[formatting' },
  },
  {
    id: 'oxfmt',
    config: { '.oxfmtrc.json': '{"semi":false,"ignorePatterns":["old"]}' },
    packages: ['oxfmt'],
    ...script,
    tidy: 'let a = "x"\n',
    badConfig: { '.oxfmtrc.json': '{"semi":' },
  },
  {
    id: 'deno',
    config: { 'deno.json': '{"fmt":{"semiColons":false,"exclude":["./old/"]}}' },
    heavy: () => join(install('npm', 'deno@2.9.6'), 'node_modules/.bin'),
    ...script,
    tidy: 'let a = "x"\n',
  },
  {
    id: 'terraform',
    config: {},
    heavy: () => join(install('conda', 'terraform=1.15.5'), 'bin'),
    file: 'src/a.tf',
    messy: 'a=1\n',
    tidy: 'a = 1\n',
    broken: 'a = 1\nb = (;\n',
  },
  {
    id: 'zig',
    config: { 'build.zig': '' },
    heavy: () => dirname(globSync(join(install('pypi', 'ziglang==0.17.1'), 'lib/*/*/ziglang/zig'))[0]),
    file: 'src/a.zig',
    messy: 'const  a=1;\n',
    tidy: 'const a = 1;\n',
    broken: 'const a = 1;\nconst b = (;\n',
  },
  {
    id: 'dart',
    config: { 'pubspec.yaml': 'name: a\n' },
    heavy: () => join(install('conda', 'dart-sdk=3.12.1'), 'bin'),
    file: 'src/a.dart',
    messy: 'var  a=1;\n',
    tidy: 'var a = 1;\n',
    broken: 'var a = 1;\nvar b = ;\n',
  },
]
