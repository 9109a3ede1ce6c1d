# The part of build.sh that runs the linters and the tests.

readonly go_packages=(./lexdata/... ./core/... ./wasm/... ./site/...)
readonly matcher_budget=3600000 model_budget=14000000 download_budget=17500000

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
