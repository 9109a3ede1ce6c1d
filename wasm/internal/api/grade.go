package api

import (
	"encoding/json"
	"strconv"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/wasm/internal/bridge"
)

// maxAnswers bounds the answers of one request.
const maxAnswers = 200

type gradeRequest struct {
	Item     json.RawMessage `json:"item"`
	LessonID string          `json:"lessonId"`
	ItemID   string          `json:"itemId"`
	Answer   *string         `json:"answer"`
	Answers  []any           `json:"answers"`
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
	results, err := bridge.GradeAll(r.Grader, item, asked.Answers)
	for i := range results {
		if result, marked := results[i].(core.Result); marked {
			results[i] = shown(result)
		}
	}
	return map[string]any{"results": results}, err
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
	if err != nil {
		return nil, err
	}
	if item := lesson.Item(asked.ItemID); item != nil {
		return item, nil
	}
	return nil, refuse("unknown_item", "the lesson has no item "+strconv.Quote(asked.ItemID)+": check the itemId")
}
