package packed

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// A sequence of ids can be stored as choices: each id is given whole, or as a small number that means something
// in one of several ways, such as a step from a guess. A symbol byte holds the way and the number's width, or
// the top six bits of a whole id. The bits that remain are stored apart, as in Numbers.
const (
	Ways  = 16
	Whole = Ways // The way of an id that is given whole.

	widths      = 12
	firstWhole  = Ways * widths
	largestStep = 1<<widths - 2
)

func wholeWidth(ids int) uint { return uint(max(bits.Len(uint(ids))-6, 0)) }

// Choices reads choices in turn.
type Choices struct {
	symbols, bits []byte
	read, at      uint // In symbols, and in bits.
	meanings      [256]meaning
}

// meaning is what a symbol stands for: the least of the numbers that its bits choose among.
type meaning struct {
	way, width uint8
	least      uint32
}

// OpenChoices starts to read choices among this many ids.
func OpenChoices(symbols, bits []byte, ids int) *Choices {
	c, whole := &Choices{symbols: symbols, bits: bits}, wholeWidth(ids)
	for symbol := range uint32(256) {
		c.meanings[symbol] = meaning{uint8(symbol / widths), uint8(symbol % widths), 1<<(symbol%widths) - 1}
		if symbol >= firstWhole {
			c.meanings[symbol] = meaning{Whole, uint8(whole), (symbol - firstWhole) << whole}
		}
	}
	return c
}

// Next returns the next choice. Past the end it returns a whole id that no table has.
func (c *Choices) Next() (way int, number uint32) {
	if c.read >= uint(len(c.symbols)) || c.at/8+padding > uint(len(c.bits)) {
		return Whole, math.MaxUint32
	}
	m, low := c.meanings[c.symbols[c.read]], uint32(binary.LittleEndian.Uint64(c.bits[c.at/8:])>>(c.at%8))
	c.read, c.at = c.read+1, c.at+uint(m.width)
	return int(m.way), m.least + low&(1<<(m.width%32)-1)
}

// Choice is an id, with the number that would give it in each way. A large number is never chosen.
type Choice struct {
	ID      uint32
	Numbers []uint32
}

// code is a symbol and the bits that go with it.
type code struct {
	symbol byte
	width  uint
	low    uint32
}

// PackChoices returns the two parts of Choices. It picks the cheapest way for each id, a few times over,
// pricing each symbol by how often the round before picked it.
func PackChoices(choices []Choice, ids int) [][]byte {
	const rounds = 6
	var prices [256]uint // In sixteenths of a bit.
	var symbols []byte
	var low bitWriter
	for range rounds {
		var uses [256]int
		symbols, low = nil, bitWriter{}
		for _, choice := range choices {
			c := choice.cheapest(&prices, wholeWidth(ids))
			symbols = append(symbols, c.symbol)
			low.write(uint64(c.low), c.width)
			uses[c.symbol]++
		}
		for symbol, n := range uses {
			prices[symbol] = uint(math.Round(16 * math.Log2(float64(len(choices)+1)/float64(n+1))))
		}
	}
	return [][]byte{symbols, low.padded()}
}

func (c Choice) cheapest(prices *[256]uint, whole uint) code {
	best := code{byte(firstWhole + c.ID>>whole), whole, c.ID}
	for way, number := range c.Numbers {
		if number > largestStep {
			continue
		}
		width := bits.Len32(number+1) - 1
		other := code{byte(way*widths + width), uint(width), number + 1}
		if prices[other.symbol]+16*other.width < prices[best.symbol]+16*best.width {
			best = other
		}
	}
	return best
}
