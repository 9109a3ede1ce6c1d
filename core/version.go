package core

// Version is the release of gistmark, the same as the npm package's.
const Version = "0.1.0"
