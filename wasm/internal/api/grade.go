package api

import (
	"encoding/json"
	"errors"
	"strconv"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/wasm/internal/bridge"
)

// maxAnswers bounds the answers of one request.
const maxAnswers = 200

// maxResults bounds a batch's results, in bytes. A result can be thousands of times the size of its answer, and
// Cloudflare ends an isolate that passes 128 MB.
const maxResults = 2 << 20

var errReplyFull = &core.Error{Code: "reply_too_large", Message: "the results before this answer fill the limit of 2 MB: send it again in another request"}

type gradeRequest struct {
	Item     json.RawMessage `json:"item"`
	LessonID string          `json:"lessonId"`
	ItemID   string          `json:"itemId"`
	Answer   *string         `json:"answer"`
	Answers  []any           `json:"answers"`
}

// texts returns the answers, with an empty one for any that is no text.
func (asked *gradeRequest) texts() []string {
	if asked.Answer != nil {
		return []string{*asked.Answer}
	}
	texts := make([]string, len(asked.Answers))
	for i, answer := range asked.Answers {
		texts[i], _ = answer.(string)
	}
	return texts
}

func grade(r *request) (any, error) {
	var asked gradeRequest
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	if (asked.Answer == nil) == (asked.Answers == nil) {
		return nil, refuse("invalid_argument", "the request needs either answer or answers")
	}
	if len(asked.Answers) > maxAnswers {
		return nil, bridge.TooManyAnswers(len(asked.Answers), maxAnswers)
	}
	item, err := r.item(asked)
	if err != nil {
		return nil, err
	}
	if err := r.admit(gradingWork(item, sizesOf(asked.texts()...), r.Meter != nil), asked.LessonID != ""); err != nil {
		return nil, err
	}
	shown := func(result core.Result) core.Result {
		if asked.LessonID != "" {
			result.Evidence = []core.Evidence{} // it quotes the key
		}
		return result
	}
	if asked.Answer != nil {
		result, err := r.Grader.Grade(item, *asked.Answer)
		return shown(result).UTF16(item, *asked.Answer), err
	}
	return r.gradeAll(item, asked.Answers, shown)
}

// gradeAll encodes each result before it marks the next answer, so that it holds only one.
func (r *request) gradeAll(item *core.Item, answers []any, shown func(core.Result) core.Result) (encodedJSON, error) {
	reply, size := encodedJSON{[]byte(`{"results":[`)}, 0
	for i := range answers {
		var result any = bridge.Failure{Error: errReplyFull}
		if r.Meter.isSpent() {
			result = bridge.Failure{Error: errOutOfTime}
		} else if size < maxResults {
			switch results, err := recovering(func() ([]any, error) { return bridge.GradeAll(r.Grader, item, answers[i:i+1]) }); {
			case err == nil:
				result = results[0]
			case errors.Is(err, errOutOfTime) && i > 0:
				result = bridge.Failure{Error: errOutOfTime}
			default:
				return nil, err
			}
		}
		if marked, ok := result.(core.Result); ok {
			result = shown(marked)
		}
		encoded, err := json.Marshal(result)
		if err != nil {
			return nil, err
		}
		if i < len(answers)-1 {
			encoded = append(encoded, ',')
		}
		reply, size = append(reply, encoded), size+len(encoded)
	}
	return append(reply, []byte("]}")), nil
}

func (r *request) item(asked gradeRequest) (*core.Item, error) {
	if asked.Item != nil && asked.LessonID == "" && asked.ItemID == "" {
		if err := r.checkOwnItems(); err != nil {
			return nil, err
		}
		return core.ParseItem(asked.Item)
	}
	if asked.Item != nil || asked.LessonID == "" || asked.ItemID == "" {
		return nil, refuse("invalid_argument", "the request needs either item, or lessonId and itemId")
	}
	lesson, err := r.lesson(asked.LessonID)
	if err == nil && lesson.Mode == core.ModeTest {
		err = r.checkToken("a test lesson", "")
	}
	if err != nil {
		return nil, err
	}
	if item := lesson.Item(asked.ItemID); item != nil {
		return item, nil
	}
	return nil, refuse("unknown_item", "the lesson has no item "+strconv.Quote(asked.ItemID)+": check the itemId")
}
