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

readonly go_packages=(./lexdata/... ./core/... ./wasm/... ./site/...)
readonly model=lexdata/model/english.bin trainer=lexdata/model/train
readonly matcher_budget=3600000 model_budget=14000000 download_budget=17500000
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

# --- Set-up ---

install_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "Installing the npm packages"
  npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2
}

has_browser() { node wasm/test/support/find-browser.js "$1"; }

# try_debian_packages leaves it to its caller to see whether they have come.
try_debian_packages() {
  local as_root=()
  has apt-get || return 0
  [[ $EUID == 0 ]] || as_root=(sudo -n)
  say "Installing $*"
  { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"; } >/dev/null || true
}

# install_browser installs a Debian package unless the tests can find that browser.
install_browser() {
  local name=$1 package=$2
  has_browser "$name" || try_debian_packages "$package"
  has_browser "$name" || fail "the tests need $name: run 'sudo apt-get install $package' or 'brew install --cask $name'," \
    "or put its path in GISTMARK_$(tr '[:lower:]' '[:upper:]' <<<"$name")"
}

has_webkit() { has_browser webkit && has_browser xvfb; }

# WebKitGTK runs only on Linux, and not every distribution has its driver. Where apt is, its absence is a failure.
install_webkit() {
  has_webkit || try_debian_packages webkit2gtk-driver xvfb
  has_webkit || try_debian_packages webkitgtk-webdriver xvfb # its name in later releases
  has_webkit && return
  has apt-get && fail "the tests need WebKit: run 'sudo apt-get install webkit2gtk-driver xvfb'"
  say "Skipping the tests in WebKit, which need WebKitGTK's WebKitWebDriver and Xvfb"
}

install_browsers() {
  install_browser chromium chromium
  install_browser firefox firefox-esr
  install_webkit
}

# install_python installs the trainer's NAME.txt into an environment of its own.
install_python() {
  local list=$trainer/$1.txt home=dist/python-$1
  cmp -s "$list" "$home/installed.txt" && return
  say "Installing the Python packages of $list"
  python3 -m venv "$home"
  "$home/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement "$list"
  cp "$list" "$home/installed.txt"
}

# --- Building ---

# compile_wasm PACKAGE OUTPUT [go flags]
compile_wasm() {
  local linked=dist/linked/${2##*/}
  GOOS=js GOARCH=wasm go build -trimpath -o "$linked" "${@:3}" "$1"
  go run ./wasm/internal/shrink "$linked" "$2"
}

# zstd imports context, crypto/rand and log. The module never calls them, yet they would add 70 kB to the
# download, so this prints a go build -overlay that swaps them for wasm/browser/_overlay.
write_overlay() {
  node - "$(go env GOROOT)" "$(go env GOMODCACHE)" <<'JS'
const { existsSync, readdirSync } = require("node:fs");
const [goRoot, moduleCache] = process.argv.slice(2);
const Replace = {};
// Go refuses to overlay a toolchain that it has downloaded itself.
for (const name of goRoot.startsWith(moduleCache) ? [] : ["context", "crypto/rand", "log"]) {
  for (const file of readdirSync(`${goRoot}/src/${name}`).filter((file) => file.endsWith(".go"))) {
    const standIn = `wasm/browser/_overlay/${name}/${file}`;
    Replace[`${goRoot}/src/${name}/${file}`] = existsSync(standIn) ? standIn : "";
  }
}
console.log(JSON.stringify({ Replace }));
JS
}

# The result is committed, since the Go library embeds it and `go install` runs no build script.
build_kernels() {
  once install_packages
  asc core/kernel/kernels.ts -o "${1:-core/kernel/kernels.wasm}" -O3 --converge --enable simd --runtime stub --noAssert --use abort=
}

# The module, the site's with spreadsheets added, and the toolchain's own glue for them, wrapped so that it touches no real global.
build_wasm() {
  say "Building the wasm module"
  mkdir -p dist
  write_overlay >dist/overlay.json
  compile_wasm ./wasm/browser wasm/js/gistmark.wasm -overlay dist/overlay.json
  compile_wasm ./wasm/browser wasm/js/gistmark-site.wasm -overlay dist/overlay.json -tags sheets
  cp "$model" wasm/js/gistmark-model.bin
  cat >wasm/js/toolchain.js <<JS
// Written by build.sh.
/*! wasm_exec.js: Copyright 2018 The Go Authors, BSD-3-Clause; see NOTICE */
export const version = $(node -p 'JSON.stringify(require("./package.json").version)');
export const wasmSize = $(wc -c <wasm/js/gistmark.wasm);
export const siteWasmSize = $(wc -c <wasm/js/gistmark-site.wasm);
export const modelSize = $(wc -c <wasm/js/gistmark-model.bin);
export const kernels = "$(node -p 'require("node:fs").readFileSync("core/kernel/kernels.wasm", "base64")')";
export function defineGo(globalThis) {
const { fs, performance, crypto, setTimeout, clearTimeout } = globalThis;
$(cat "$(go env GOROOT)/lib/wasm/wasm_exec.js")
}
JS
}

# The oldest browsers supported, and Safari 15, which must be able to parse the package to learn that it is too old.
syntax_target() { echo "--target=$(node -p 'require("./package.json").config.browsers'),safari15"; }

# The element's Web Worker, as a file and as a text for element.js to carry.
bundle_element_worker() {
  esbuild wasm/js/element/worker.ts --bundle --minify --format=iife "$(syntax_target)" \
    --define:import.meta.url=location.href --outfile=dist/npm/gistmark-worker.js --log-level=warning
  node -p '`// Written by build.sh.\nexport const workerScript = ${JSON.stringify(fs.readFileSync(0, "utf8"))};`' \
    <dist/npm/gistmark-worker.js >wasm/js/element/worker-script.js
}

build_lib() {
  once install_packages
  once build_wasm
  say "Building the npm package"
  rm -rf dist/npm
  bundle_element_worker
  local flags=(--bundle --format=esm "$(syntax_target)" --outdir=dist/npm --log-level=warning)
  esbuild wasm/js/{index,node,workerd}.ts "${flags[@]}" '--external:node:*' '--external:*.wasm' '--external:*.bin'
  # Splitting gives gistmark-maths.js, which only a lesson with LaTeX fetches.
  esbuild wasm/js/element.ts "${flags[@]}" --splitting '--chunk-names=gistmark-[name]'
  tsc -p wasm/js/tsconfig.types.json
  cp -R wasm/js/element/jsx dist/npm/types/
  cp wasm/js/gistmark.wasm wasm/js/gistmark-model.bin dist/npm/
  cp core/kernel/kernels.wasm dist/npm/gistmark-kernels.wasm
}

build_site() {
  once build_lib
  say "Building the site"
  vite build site --logLevel warn
}

build_edge() {
  once install_packages
  once build_wasm
  say "Building the Cloudflare Worker"
  mkdir -p wasm/edge/build
  go run ./wasm/edge/bundle "${GISTMARK_LESSONS:-wasm/edge/lessons}" >wasm/edge/build/lessons.bin
  compile_wasm ./wasm/edge wasm/edge/build/edge.wasm
  go run ./wasm/edge/confine wasm/edge/build/edge.wasm
}

# The model as transformers.js would run it, for bench peers. It is converted again only if it or the converter has changed.
build_onnx() {
  local origin
  origin=$(cat "$model" "$trainer"/*.py "$trainer/requirements.txt" | cksum)
  [[ -f dist/onnx/origin && $(<dist/onnx/origin) == "$origin" ]] && return
  has python3 || fail "converting the model to ONNX needs Python 3.11 or later"
  install_python requirements
  say "Converting the model to ONNX"
  rm -rf dist/onnx dist/unpacked
  go run ./core/cmd/gistmark train unpack "$model" dist/unpacked
  dist/python-requirements/bin/python -B -W ignore "$trainer/peer.py" dist/unpacked dist/onnx
  echo "$origin" >dist/onnx/origin
}

build_all() {
  once build_site
  once build_edge
}

package() {
  once build_lib
  rm -f dist/gistmark-*.tgz
  echo "dist/$(npm pack --ignore-scripts --silent --pack-destination dist)"
}

# --- Checks ---

lint_go() {
  say "Linting the Go code"
  local unformatted staticcheck in_wasm
  unformatted=$(gofmt -l lexdata core wasm site)
  [[ -z $unformatted ]] || fail "run ./build.sh format for: $unformatted"
  staticcheck=$(go tool -n staticcheck)
  go vet "${go_packages[@]}"
  "$staticcheck" "${go_packages[@]}"
  (
    # With the flag that compile_wasm has, the two share their compiled packages.
    export GOOS=js GOARCH=wasm GOFLAGS="$(go env GOFLAGS) -trimpath"
    in_wasm=($(go list -deps ./wasm/browser ./wasm/edge | grep "^$(go list -m)/"))
    go vet "${in_wasm[@]}"
    "$staticcheck" "${in_wasm[@]}"
  )
}

lint_typescript() {
  once install_packages
  say "Linting the TypeScript"
  biome ci --error-on-warnings .
  tsc
}

# Only the trainer is Python, so a machine without it has nothing here to work on.
lint_python() {
  if ! has python3; then say "Skipping the trainer's linters, which need Python"; return; fi
  say "Linting the trainer"
  install_python linters
  dist/python-linters/bin/ruff format --check --cache-dir dist/ruff "$trainer"
  dist/python-linters/bin/ruff check --cache-dir dist/ruff "$trainer"
  dist/python-linters/bin/mypy --config-file "$trainer/pyproject.toml" --cache-dir dist/mypy "$trainer"
}

lint_kernels() {
  mkdir -p dist
  build_kernels dist/kernels.wasm
  cmp -s dist/kernels.wasm core/kernel/kernels.wasm || fail "core/kernel/kernels.wasm is stale: run ./build.sh build kernels"
}

test_lint() {
  lint_go
  lint_typescript
  lint_kernels
  lint_python
}

test_go() {
  say "Testing the Go packages"
  go test -vet=off "${go_packages[@]}" "$@" # lint_go vets them
}

test_race() {
  say "Testing a shared Grader for data races"
  go test -vet=off -race -run Concurrent ./core ./core/internal/judge/encoder "$@"
}

test_size() {
  once build_lib
  local matcher=$(($(gzip -9 <dist/npm/gistmark.wasm | wc -c) + $(gzip -9 <dist/npm/index.js | wc -c))) file=$(($(wc -c <"$model")))
  say "The download is $((matcher + file)) bytes: the matcher's $matcher with gzip, and the model's $file"
  ((matcher <= matcher_budget)) || fail "the matcher is over its budget of $matcher_budget"
  ((file <= model_budget)) || fail "the model is over its budget of $model_budget"
  ((matcher + file <= download_budget)) || fail "the download is over its budget of $download_budget"
}

run_vitest() {
  once install_browsers
  vitest run --config wasm/test/support/vitest.config.ts --root . --dir "$@"
}

test_js() { once build_lib; run_vitest wasm/test/js "$@"; }
test_site() { once build_site; run_vitest site "$@"; }
test_edge() { once build_lib; once build_edge; run_vitest wasm/test/edge "$@"; }
test_package() { once package; run_vitest wasm/test/package "$@"; }
test_webkit() { once build_site; run_vitest . webkit.test "$@"; }
test_manual() { once package; once build_edge; run_vitest wasm/test/manual "$@"; }

test_all() {
  # Compiling and linting are half of a first run, and go faster when Go collects garbage less often.
  export GOGC=${GOGC:-400} GOMEMLIMIT=${GOMEMLIMIT:-1536MiB}
  # The downloads go on beside Go's checks, which need none of them.
  { install_packages; install_browsers; } &
  local downloads=$!
  trap wait EXIT
  lint_go
  test_go
  if [[ $(go env CGO_ENABLED) == 1 ]]; then test_race; else say "Skipping the race detector, which needs a C compiler"; fi
  wait "$downloads"
  lint_typescript
  lint_kernels
  lint_python
  test_size
  build_all
  package
  say "Testing in Node, Chromium, Firefox, WebKit and workerd"
  run_vitest .
  say "All checks passed"
}

# --- Benchmarks ---

# run_script runs a TypeScript file in Node, with any further arguments.
run_script() {
  local script
  script=dist/bench/$(basename "$1" .ts).js
  esbuild "$1" --bundle --format=esm --platform=node --packages=external --outfile="$script" --log-level=warning
  node "$script" "${@:2}"
}

bench_peers() { once build_lib; install_browser chromium chromium; run_script wasm/bench/peers.ts "$@"; }
bench_products() { once build_lib; install_browser chromium chromium; run_script wasm/bench/products.ts; }
bench_scale() { once build_lib; run_script wasm/bench/scale.ts "$@"; }
bench_size() { once build_lib; run_script wasm/bench/size.ts; }
bench_go() { go test ./core -run '^$' -bench . -benchmem "$@"; }
bench_bridge() { once build_lib; run_script wasm/bench/bridge.ts "$@"; }
bench_learning() { once build_lib; install_browser chromium chromium; run_script wasm/bench/learning.ts "$@"; }
bench_site() { once build_site; install_browser chromium chromium; run_script wasm/bench/class.ts "$@"; }
bench_command() { once install_packages; go build -o dist/bench/gistmark ./core/cmd/gistmark; run_script wasm/bench/command.ts "$@"; }
bench_edge() { once build_lib; once build_edge; run_script wasm/bench/edge.ts "$@"; }
bench_budget() { once build_edge; run_script wasm/bench/budget.ts "$@"; }
bench_worst() { once build_lib; run_script wasm/bench/worst.ts "$@"; }

bench_all() {
  for part in peers products size scale go bridge learning site command edge budget worst; do "bench_$part"; done
}

# --- Commands ---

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
