//go:build !amd64 && !js

package kernel

func multiplyWider([]byte, Arguments) bool { return false }
