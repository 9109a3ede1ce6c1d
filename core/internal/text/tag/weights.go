package tag

import (
	"encoding/binary"
	"maps"
	"slices"
)

// A weights file is read in place. It holds, in order:
//
//	magic        5 bytes, the last of them the version
//	transitions  (Count+1)² int8: the score of each tag after each tag; the extra one is the text's edge
//	sizes        a byte for each bucket: the length of its entries, in pairs of bytes
//	entries      bucket by bucket. A feature's top bits choose the bucket. Its entry is a little-endian
//	             uint16 (the feature's low 12 bits, then the count of weights less one in 4 bits),
//	             and for each weight a tag and an int8.
const (
	magic       = "gmtg\x01"
	bucketBits  = 14
	checkBits   = 12
	states      = Count + 1
	sizesStart  = len(magic) + states*states
	entryStart  = sizesStart + 1<<bucketBits
	checkMask   = 1<<checkBits - 1
	FeatureBits = bucketBits + checkBits // the size of a Feature
	MaxWeights  = 16                     // the most tags that one feature can speak for or against
	Scale       = 6                      // a weight of Scale is one unit of log probability
)

// Weight is a feature's evidence for one tag.
type Weight struct {
	Tag   Tag
	Value int8
}

// Transitions holds the score of a tag, the second index, after a tag. Index Count is the text's edge.
type Transitions [states][states]int8

const mostFeatures = 32 // of one word

// scores is padded to a power of two, so that a masked tag needs no bounds check.
type scores [64]int16

type weights struct {
	transitions Transitions
	starts      [1<<bucketBits + 1]uint32
	file        string
}

// EncodeWeights returns a weights file. Each feature has from one to MaxWeights weights.
func EncodeWeights(transitions *Transitions, features map[Feature][]Weight) []byte {
	file := make([]byte, entryStart)
	copy(file, magic)
	for i := range states * states {
		file[len(magic)+i] = byte(transitions[i/states][i%states])
	}
	for _, feature := range slices.Sorted(maps.Keys(features)) {
		list, size := features[feature], sizesStart+int(feature>>checkBits)
		if int(file[size])+1+len(list) > 255 {
			panic("tag: too many weights for the file format")
		}
		file[size] += byte(1 + len(list))
		file = binary.LittleEndian.AppendUint16(file, uint16(feature&checkMask)<<4|uint16(len(list)-1))
		for _, weight := range list {
			file = append(file, byte(weight.Tag), byte(weight.Value))
		}
	}
	return file
}

// openWeights panics on a damaged file, which only a fault in the build can produce.
func openWeights(file string) *weights {
	w := &weights{file: file}
	w.starts[0] = uint32(entryStart)
	for i := range states * states {
		w.transitions[i/states][i%states] = int8(file[len(magic)+i])
	}
	for bucket := range 1 << bucketBits {
		w.starts[bucket+1] = w.starts[bucket] + 2*uint32(file[sizesStart+bucket])
	}
	if file[:len(magic)] != magic || int(w.starts[1<<bucketBits]) != len(file) {
		panic("tag: damaged weights; run gistmark train tagger")
	}
	return w
}

// add adds the weights of at most mostFeatures features to sum. It reads every bucket's first header before it
// branches on any, so that the processor waits for all of them at once.
func (w *weights) add(sum *scores, features []Feature) {
	file := w.file
	var headers [mostFeatures]Feature
	for i, feature := range features {
		headers[i] = pairAt(file, min(int(w.starts[feature>>checkBits]), len(file)-2))
	}
	for i, feature := range features {
		at, end := int(w.starts[feature>>checkBits]), int(w.starts[feature>>checkBits+1])
		for header := headers[i]; at < end; header = pairAt(file, at) {
			next := at + 4 + 2*int(header&15)
			if header>>4 == feature&checkMask {
				for at += 2; at < next; at += 2 {
					sum[file[at]&63] += int16(int8(file[at+1]))
				}
				break
			}
			if at = next; at == end {
				break
			}
		}
	}
}

func pairAt(file string, at int) Feature { return Feature(file[at]) | Feature(file[at+1])<<8 }
