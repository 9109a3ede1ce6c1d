package tutor

import (
	"bytes"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/fault"
	"github.com/gistmark/gistmark/core/strictjson"
)

const stateVersion = 1

// progress is what a state holds. Stored states must stay readable and their digests must stay the same:
// a field that is added here, or to a lesson, has to be left out of the JSON when it is empty.
type progress struct {
	Version  int          `json:"version"`
	Lesson   string       `json:"lesson"`
	Finished []itemResult `json:"finished,omitempty"`
	itemProgress
	// Check catches damage and casual edits. It is no signature.
	Check string `json:"check"`
}

type itemResult struct {
	Score float64 `json:"score"`
	Hints int     `json:"hints,omitempty"`
	Told  int     `json:"told,omitempty"`
}

// itemProgress is about the item in hand.
type itemProgress struct {
	Points []pointState `json:"points,omitempty"`
	// Focus is the open point that the tutor is working towards.
	Focus int `json:"focus,omitempty"`
	// Rephrasing says that the tutor has just asked for other words.
	Rephrasing bool `json:"rephrasing,omitempty"`
	// Corrected lists the misconceptions whose feedback has been shown.
	Corrected []int `json:"corrected,omitempty"`
	// Said lists the words of an item's only point that partial answers have supplied.
	Said []stretch `json:"said,omitempty"`
}

type pointState struct {
	// Status is empty while the point is open.
	Status string `json:"status,omitempty"`
	// Reference is the one by which it was met.
	Reference int `json:"reference,omitempty"`
	// Prompted says that the tutor has asked for more, and Missed that a wrong answer was the reason.
	Prompted bool `json:"prompted,omitempty"`
	Missed   bool `json:"missed,omitempty"`
	Hints    int  `json:"hints,omitempty"`
}

const (
	open = ""
	met  = "met"
	told = "told"
)

// A stretch is the index of a reference, and a start and an end in its bytes.
type stretch [3]int

func startOf(item *core.Item) itemProgress {
	return itemProgress{Points: make([]pointState, len(pointsOf(item)))}
}

func readState(data []byte, lesson *core.Lesson) (progress, error) {
	p := progress{Version: stateVersion, Lesson: fingerprint(lesson)}
	if data = bytes.TrimSpace(data); len(data) == 0 || string(data) == "null" {
		p.itemProgress = startOf(&lesson.Items[0])
		return p, nil
	}
	// The version comes first: a newer state may hold fields that this release does not know.
	var header struct {
		Version int `json:"version"`
	}
	if json.Unmarshal(data, &header) == nil && header.Version > stateVersion {
		return p, fault.New("unsupported_version", "the state is version "+strconv.Itoa(header.Version)+
			", and this gistmark reads up to version "+strconv.Itoa(stateVersion)+": update gistmark")
	}
	var stored progress
	switch {
	case strictjson.Decode(data, &stored, "the state", errInvalidState.Code) != nil,
		stored.Version != stateVersion, stored.Check != stored.checksum():
		return p, errInvalidState
	case stored.Lesson != p.Lesson:
		return p, fault.New("lesson_changed", "the state belongs to another lesson, or this one has changed since: start again")
	case !stored.fits(lesson):
		return p, errInvalidState
	}
	return stored, nil
}

var errInvalidState = fault.New("invalid_state",
	"the state is not as the tutor wrote it: pass the last turn's state unchanged, or null to start again")

func (p progress) write() json.RawMessage {
	p.Check = p.checksum()
	data, _ := json.Marshal(p) // plain data always encodes
	return data
}

func (p progress) checksum() string {
	p.Check = ""
	return digest(p)
}

// fingerprint covers all of a lesson but what is ignored.
func fingerprint(lesson *core.Lesson) string {
	bare := *lesson
	bare.Schema, bare.Mode, bare.Meta, bare.Items = "", "", nil, slices.Clone(lesson.Items)
	for i := range bare.Items {
		bare.Items[i].Meta = nil
	}
	return digest(bare)
}

func digest(value any) string {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(value) // plain data always encodes
	return strconv.FormatUint(hash.Sum64(), 16)
}

// fits reports whether every number is one that the lesson allows, since anyone can compute a checksum.
func (p *progress) fits(lesson *core.Lesson) bool {
	for _, r := range p.Finished {
		if r.Score < 0 || r.Score > 1 || !below(r.Hints, 2*core.MaxKeyEntries) || !below(r.Told, core.MaxKeyEntries+1) {
			return false
		}
	}
	if len(p.Finished) >= len(lesson.Items) {
		return len(p.Finished) == len(lesson.Items) && len(p.Points) == 0
	}
	return p.itemProgress.fits(&lesson.Items[len(p.Finished)])
}

func (p *itemProgress) fits(item *core.Item) bool {
	points := pointsOf(item)
	if len(p.Points) != len(points) || !below(p.Focus, len(points)) || p.Points[p.Focus].Status != open || p.settles(item) {
		return false
	}
	for i, point := range p.Points {
		if !slices.Contains([]string{open, met, told}, point.Status) || !below(point.Hints, hintCount(points[i])+1) ||
			!below(point.Reference, len(points[i].References)) {
			return false
		}
	}
	if len(p.Corrected) > len(item.Misconceptions) || len(p.Said) > mostSaid {
		return false
	}
	references := points[0].References
	return !slices.ContainsFunc(p.Corrected, func(i int) bool { return !below(i, len(item.Misconceptions)) }) &&
		!slices.ContainsFunc(p.Said, func(s stretch) bool {
			return !below(s[0], len(references)) || !below(s[1], s[2]) || s[2] > len(references[s[0]])
		})
}

func below(n, limit int) bool { return n >= 0 && n < limit }
