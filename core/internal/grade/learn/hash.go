package learn

// The hashes are fixed, since features are summed in their order and every host must get the same bits.

func hashBits(x uint64) uint32 {
	x = (x ^ x>>31) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return uint32(x >> 32)
}

func mix(a, b uint32) uint32 { return hashBits(uint64(a)<<32 | uint64(b)) }

func hashText(text string) uint32 {
	hash := uint32(len(text))
	for i := range len(text) {
		hash = mix(hash, uint32(text[i]))
	}
	return hash
}
