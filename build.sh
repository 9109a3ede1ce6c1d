#!/usr/bin/env bash
# Builds, serves, tests and packs gistmark. Needs Go and Node; installs the rest itself.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'USAGE'
usage: ./build.sh [command]

  build [part]          build everything, or one of: lib, site, edge, kernels, onnx
  publish [args]        build the site and put it on Cloudflare's static hosting (args go to wrangler: --dry-run, --name)
  serve                 build, then serve the site and print its address
  test [part] [args]    run every check, or one of: lint, go, race, size, js, site, edge, package, manual, webkit
                        (args go to the part's runner: ./build.sh test js -t emoji)
  bench [part]          run every benchmark, or one of: peers, products, size, scale, go, bridge, learning, site, command, edge, budget, worst
  fuzz [seconds]        run each Go fuzz target for so long (default: 30)
  format                format the code and apply the linter's safe fixes
  train [args]          fine-tune, export and pack the language model, and fit the scorer; it needs Python
                        (args go to the trainer: --base FOLDER, --threads 1)
  package               write the npm tarball into dist/
  edge dev              build the Cloudflare Worker and run it locally
  edge deploy           build it and deploy it (any other wrangler command works too)
USAGE
}

readonly model=lexdata/model/english.bin trainer=lexdata/model/train
export PATH="$PWD/node_modules/.bin:$PATH"

say() { printf '\n== %s\n' "$*" >&2; }
fail() { printf 'build.sh: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# once runs a step unless this run has done it already.
steps_done=" "
once() {
  [[ $steps_done == *" $1 "* ]] && return
  steps_done+="$1 "
  "$1"
}

for part in install build test bench; do source "scripts/$part.sh"; done

format() {
  once install_packages
  gofmt -w lexdata core wasm site
  biome check --write .
  if has python3; then install_python linters; dist/python-linters/bin/ruff format --cache-dir dist/ruff "$trainer"; fi
}

# Run again after a stop, it goes on from its last checkpoint.
train() {
  local data=${GISTMARK_DATA:-../shared/data} work=dist/train
  [[ -d $data ]] || fail "there is no data in $data: set GISTMARK_DATA (see docs/model.md)"
  has python3 || fail "training needs Python 3.11 or later"
  install_python requirements
  mkdir -p "$work"
  go run ./core/cmd/gistmark train pairs "$data" >"$work/pairs.jsonl"
  # glibc would otherwise hand each tensor's memory back to the system, at half of the speed.
  MALLOC_MMAP_MAX_=0 MALLOC_TRIM_THRESHOLD_=8000000000 \
    dist/python-requirements/bin/python -B "$trainer/train.py" "$work" "$data/corpus" "$@"
  go run ./core/cmd/gistmark train pack "$work/export" "$model"
  cp "$work/pytorch.jsonl" core/internal/judge/encoder/testdata/
  go run ./core/cmd/gistmark train scorer "$data"
}

# Only `edge dev` marks anyone's own items. That is said here and in no file, so that a deploy cannot inherit it.
edge() {
  build_edge
  [[ ${1:-} != dev ]] || set -- dev --var=LOCAL_DEV:true "${@:2}"
  exec wrangler --config wasm/edge/wrangler.jsonc "$@"
}

# The tests run only each target's seeds. An input that fails here is saved in its package's testdata/fuzz, and becomes one.
fuzz() {
  local file target
  grep -roE --include='*_test.go' '^func Fuzz[A-Za-z]+' lexdata core wasm | while IFS=': ' read -r file _ target; do
    say "$target"
    go test "./${file%/*}" -run '^$' -fuzz "^$target\$" -fuzztime "${1:-30}s" -fuzzminimizetime 10x "${@:2}"
  done
}

# run_part runs the function <command>_<part>.
run_part() {
  local step="$1_${2:-all}"
  declare -F "$step" >/dev/null || { usage >&2; fail "'$1' has no part '${2:-all}'"; }
  "$step" "${@:3}"
}

has go || fail "Go is missing: install it from https://go.dev/dl/"
has npm || fail "Node is missing: install it from https://nodejs.org/"

case "${1:-build}" in
  build | test | bench) run_part "${1:-build}" "${@:2}" ;;
  edge) edge "${@:2}" ;;
  publish) build_site; exec wrangler deploy --config site/wrangler.jsonc "${@:2}" ;;
  serve) build_site; exec vite preview site "${@:2}" ;;
  fuzz) fuzz "${@:2}" ;;
  train) train "${@:2}" ;;
  package | format) "$1" ;;
  help | -h | --help) usage ;;
  *) usage >&2; fail "unknown command '$1'" ;;
esac
