package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/strictjson"
)

const (
	// maxRowBytes has room for the largest item with every character escaped.
	maxRowBytes = 16 << 20
	// A batch ends at this size, at batchSize rows, or where the input pauses.
	batchBytes = 256 << 10
)

// inputRow is a line that is not blank. Its text is cut off just past maxRowBytes.
type inputRow struct {
	line int
	text []byte
}

// gradedBatch is the output for a run of rows, or else the error that ended the input.
type gradedBatch struct {
	output   bytes.Buffer
	rows     int
	failures []*core.Error
	err      error
}

// gradeRows marks JSON Lines on every core, in order. It holds a few batches at a time, and answers a row without
// waiting for the next, so that another program can converse with it through pipes.
func gradeRows(grader *core.Grader, input io.Reader, output io.Writer) error {
	pending := make(chan chan *gradedBatch, 4*runtime.GOMAXPROCS(0))
	go func() {
		defer close(pending)
		start := func(work func() *gradedBatch) {
			done := make(chan *gradedBatch, 1)
			pending <- done
			go func() { done <- work() }()
		}
		err := readBatches(input, func(rows []inputRow) {
			start(func() *gradedBatch { return gradeBatch(grader, rows) })
		})
		start(func() *gradedBatch { return &gradedBatch{err: err} })
	}()
	return writeBatches(pending, output)
}

func writeBatches(pending <-chan chan *gradedBatch, output io.Writer) error {
	count := func(int) error { return nil }
	if !term.IsTerminal(int(os.Stdout.Fd())) { // the results themselves show the progress there
		progress := newProgress("Marking", -1)
		defer progress.Finish()
		count = progress.Add
	}
	var rows, failed int
	var first *core.Error
	for done := range pending {
		batch := <-done
		if batch.err != nil {
			return batch.err
		}
		if _, err := batch.output.WriteTo(output); err != nil {
			return err
		}
		if first == nil && len(batch.failures) > 0 {
			first = batch.failures[0]
		}
		rows, failed = rows+batch.rows, failed+len(batch.failures)
		_ = count(batch.rows) // a bar that cannot be drawn is no reason to stop
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d rows could not be marked; the first is %w", failed, rows, first)
	}
	return nil
}

func readBatches(input io.Reader, emit func([]inputRow)) error {
	reader := bufio.NewReaderSize(transform.NewReader(input, unicode.BOMOverride(transform.Nop)), batchBytes)
	var batch []inputRow
	for line, size := 1, 0; ; line++ {
		text, err := readRow(reader)
		if len(bytes.TrimSpace(text)) > 0 {
			batch, size = append(batch, inputRow{line, text}), size+len(text)
		}
		buffered, _ := reader.Peek(reader.Buffered())
		mayPause := bytes.IndexByte(buffered, '\n') < 0
		if len(batch) > 0 && (mayPause || len(batch) == batchSize() || size >= batchBytes) {
			emit(batch)
			batch, size = nil, 0
		}
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func readRow(reader *bufio.Reader) (text []byte, err error) {
	for {
		part, err := reader.ReadSlice('\n')
		if len(text) <= maxRowBytes {
			text = append(text, part...)
		}
		if err != bufio.ErrBufferFull {
			return text, err
		}
	}
}

func gradeBatch(grader *core.Grader, rows []inputRow) *gradedBatch {
	batch := &gradedBatch{rows: len(rows)}
	encoder := json.NewEncoder(&batch.output)
	encoder.SetEscapeHTML(false)
	marker := rowMarker{grader: grader}
	for _, row := range rows {
		var reply struct {
			ID json.RawMessage `json:"id,omitempty"`
			*core.Result
			Error *core.Error `json:"error,omitempty"`
		}
		var err error
		if reply.ID, reply.Result, err = marker.mark(row.text); err != nil {
			reply.Error = &core.Error{Code: "internal_error", Message: fmt.Sprintf("line %d: %v", row.line, err)}
			if coded, ok := errors.AsType[*core.Error](err); ok {
				reply.Error.Code = coded.Code
			}
			batch.failures = append(batch.failures, reply.Error)
		}
		if batch.err = encoder.Encode(reply); batch.err != nil {
			break
		}
	}
	return batch
}

// rowMarker keeps the last item, which the next row mostly repeats.
type rowMarker struct {
	grader   *core.Grader
	itemJSON []byte
	item     *core.Item
}

func (m *rowMarker) mark(text []byte) (id json.RawMessage, _ *core.Result, err error) {
	if len(text) > maxRowBytes {
		return nil, nil, &core.Error{Code: "row_too_long", Message: "the row is over the limit of 16 MB: write one row to a line"}
	}
	var row struct {
		ID     json.RawMessage `json:"id"`
		Item   json.RawMessage `json:"item"`
		Answer any             `json:"answer"`
	}
	if err := strictjson.DecodeKnown(text, &row, "the row", "invalid_row"); err != nil {
		if !json.Valid(text) || err.Code == "invalid_row" {
			err.Message += " (write each row as one JSON object on a line of its own)"
		}
		return nil, nil, err
	}
	if m.item == nil || !bytes.Equal(row.Item, m.itemJSON) {
		m.itemJSON = row.Item
		if m.item, err = core.ParseItem(row.Item); err != nil {
			return row.ID, nil, err
		}
	}
	answer, isText := row.Answer.(string)
	if !isText {
		return row.ID, nil, &core.Error{Code: "invalid_answer", Message: "answer must be a string, in quotes"}
	}
	result, err := m.grader.Grade(m.item, answer)
	if err != nil {
		return row.ID, nil, err
	}
	result = result.UTF16(m.item, answer)
	return row.ID, &result, nil
}
