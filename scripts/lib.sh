# Shared by the scripts beside it: finding and installing what they need.

# Succeeds if any of the named programs is on PATH.
has() {
  local program
  for program in "$@"; do
    command -v "$program" >/dev/null && return 0
  done
  return 1
}

install_packages() {
  if ! has apt-get; then
    echo "Please install: $*" >&2
    return 1
  fi
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ "$(id -u)" == 0 ]] || as_root=(sudo "${as_root[@]}")
  echo "Installing $*"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

# The build says the same, but only once the unit tests have run.
require_node() {
  if ! has node; then
    echo "Building Orbfall needs Node.js 20 or later on PATH. Install it from https://nodejs.org/" >&2
    exit 1
  fi
}

ensure_npm_packages() {
  has npm || install_packages nodejs npm
  node build-tools/src/main/js/install.js
}

# Looks in the same places as Browsers.java.
ensure_chromium() {
  if [[ -n "${ORBFALL_BROWSER:-}" ]] || has chromium chromium-browser google-chrome; then
    return
  fi
  if ! install_packages chromium; then
    echo "Installing Playwright's Chromium instead"
    mvn -B -ntp -q package -DskipTests -Dinstall.browser=chromium
  fi
}

# Runs a command where it can open windows: Firefox has WebGL2 only in one, and WebKit has no other mode.
with_display() {
  if [[ "$(uname)" == Linux && -z "${DISPLAY:-}" ]]; then
    { has xvfb-run && has xauth; } || install_packages xvfb xauth
    xvfb-run --auto-servernum "$@"
  else
    "$@"
  fi
}
