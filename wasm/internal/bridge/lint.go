package bridge

func lint(r request) (any, error) {
	warnings, err := r.grader.Lint(r.item)
	for i := range warnings {
		warnings[i] = warnings[i].UTF16(r.item)
	}
	return warnings, err
}
