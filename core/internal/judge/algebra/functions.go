package algebra

import "math"

// These stand in for package math's, whose last bits differ between processors. They are good to about twelve digits.

func apply(function byte, x float64) float64 {
	switch function {
	case 'r':
		return math.Copysign(math.Sqrt(math.Abs(x)), x) // so that formulas can be compared at any point
	case 'k':
		return power(x, 1.0/3)
	case 's':
		return sine(x)
	case 'c':
		return sine(x + math.Pi/2)
	case 't':
		return sine(x) / sine(x+math.Pi/2)
	case 'n':
		return logarithm(x)
	case 'o':
		return logarithm(x) / math.Ln10
	}
	return exponential(x)
}

func power(base, exponent float64) float64 {
	if exponent != math.Floor(exponent) || math.Abs(exponent) > 1024 {
		return math.Copysign(exponential(float64(exponent*logarithm(math.Abs(base)))), base)
	}
	product := 1.0
	for n := int(math.Abs(exponent)); n > 0; n, base = n/2, base*base {
		if n%2 == 1 {
			product *= base
		}
	}
	if exponent < 0 {
		return 1 / product
	}
	return product
}

const seriesTerms = 30

func exponential(x float64) float64 {
	if !(math.Abs(x) < 700) {
		return math.NaN()
	}
	twos := math.Floor(x / math.Ln2)
	x -= float64(twos * math.Ln2)
	sum, term := 1.0, 1.0
	for n := 1.0; n < seriesTerms; n++ {
		term = term * x / n
		sum += term
	}
	return math.Ldexp(sum, int(twos))
}

func logarithm(x float64) float64 {
	if !(x > 0) {
		return math.NaN()
	}
	fraction, twos := math.Frexp(x)
	ratio, sum := (fraction-1)/(fraction+1), 0.0
	for n, term := 1.0, 2*ratio; n < seriesTerms; n, term = n+2, term*ratio*ratio {
		sum += term / n
	}
	return sum + float64(float64(twos)*math.Ln2)
}

func sine(x float64) float64 {
	x = math.Mod(x, 2*math.Pi)
	sum := 0.0
	for n, term := 1.0, x; n < 2*seriesTerms; n, term = n+2, -term*x*x/((n+1)*(n+2)) {
		sum += term
	}
	return sum
}
