package concept

import (
	_ "embed"
	"sync"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
)

var (
	//go:embed with-rules.txt
	withRulesFile string
	//go:embed without-rules.txt
	withoutRulesFile string

	withRules    = sync.OnceValues(func() (*logistic.Model, error) { return logistic.Parse(withRulesFile, FeatureNames) })
	withoutRules = sync.OnceValues(func() (*logistic.Model, error) { return logistic.Parse(withoutRulesFile, FeatureNames) })
)

// Model returns the logistic model that was fitted for features computed with the rules, or without.
func Model(given Given) (*logistic.Model, error) {
	if given == Nothing {
		return withoutRules()
	}
	return withRules()
}
