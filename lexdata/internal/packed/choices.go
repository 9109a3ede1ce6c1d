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

// Choices is a sequence of choices, as stored.
type Choices struct {
	Symbols, Bits []byte
}

// Way returns the way of choice i.
func (c *Choices) Way(i int) int { return min(int(c.Symbols[i]/widths), Whole) }

// Unpack fills numbers, and reports whether there were just that many choices among this many ids.
// It takes them all at once because a call for each is slow in WebAssembly.
func (c *Choices) Unpack(numbers []uint32, ids int) bool {
	var width, least [256]uint32
	for symbol := range uint32(256) {
		width[symbol], least[symbol] = symbol%widths, 1<<(symbol%widths)-1
		if whole := uint32(wholeWidth(ids)); symbol >= firstWhole {
			width[symbol], least[symbol] = whole, (symbol-firstWhole)<<whole
		}
	}
	if len(numbers) != len(c.Symbols) {
		return false
	}
	at, bits := 0, c.Bits
	for i, symbol := range c.Symbols {
		if at>>3+padding > len(bits) {
			return false
		}
		low := binary.LittleEndian.Uint64(bits[at>>3:]) >> (at & 7)
		numbers[i] = least[symbol] + uint32(low&(1<<(width[symbol]&63)-1))
		at += int(width[symbol])
	}
	return true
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
