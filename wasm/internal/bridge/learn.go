package bridge

// class is the input of the calls that compare answers with each other.
type class struct {
	Answers []string `json:"answers"`
}

func nextToMark(r request) (any, error) {
	var c class
	if err := r.decode(&c); err != nil {
		return nil, err
	}
	next, err := r.grader.NextToMark(r.item, c.Answers)
	if next < 0 {
		return nil, err
	}
	return next, nil
}

func group(r request) (any, error) {
	var c class
	if err := r.decode(&c); err != nil {
		return nil, err
	}
	return r.grader.Group(r.item, c.Answers)
}
