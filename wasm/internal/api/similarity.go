package api

import "github.com/gistmark/gistmark/core"

// similarity is open to anyone: it runs no model, and costs no more than an answer to a practice lesson.
func similarity(r *request) (any, error) {
	var asked struct {
		A *string `json:"a"`
		B *string `json:"b"`
		core.SimilarityOptions
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	if asked.A == nil || asked.B == nil {
		return nil, refuse("invalid_argument", "the request needs the two texts, a and b")
	}
	if err := r.admit(comparingWork(*asked.A, *asked.B), false); err != nil {
		return nil, err
	}
	result, err := r.Grader.Similarity(*asked.A, *asked.B, asked.SimilarityOptions)
	return result.UTF16(*asked.A, *asked.B), err
}
