# The part of build.sh that installs what the other parts need.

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
