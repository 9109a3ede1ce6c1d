# The part of build.sh that makes the wasm programs, the package, the site and the Worker.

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
