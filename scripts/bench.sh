# The part of build.sh that runs the benchmarks.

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
