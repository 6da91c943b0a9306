package matching

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/listing"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
)

// pageLimits are lower than the command's, as a list crosses the network at every step.
var pageLimits = listing.Limits{Rows: 30_000, Cells: 1_000_000, TextBytes: 8 << 20}

const (
	maxUploadBytes = 10 << 20
	// maxFormBytes leaves room for the form around an upload, or for the same list packed.
	maxFormBytes = maxUploadBytes + 1<<20
	// maxWorkBytes is the most that a list within the limits comes to as JSON, with its outcomes.
	maxWorkBytes = 24 << 20
)

var uploadLimit = ui.Number(maxUploadBytes>>20) + " MB"

// work is one person's list, and how far they have got. It travels in each page's form, and no server keeps it.
type work struct {
	List     *listing.List
	OfGroups bool
	Columns  listing.Columns
	OpenOn   register.Date
	Outcomes []Outcome
	// Unsure are the rows for a person to look at.
	Unsure []int
}

func (w *work) subject() *Subject { return ui.If(w.OfGroups, Groups, Schools) }

func (w *work) matcher(client api.Client) Matcher {
	return Matcher{API: client, Subject: w.subject(), OpenOn: w.OpenOn}
}

// packedRow is a line of packed work. With a line for each row, no line can unpack to much.
type packedRow struct {
	listing.Row
	Outcome Outcome `json:",omitzero"`
}

func (w *work) pack() (string, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	lines := json.NewEncoder(compressor)
	lines.SetEscapeHTML(false)
	heading, list := *w, *w.List
	heading.List, heading.Outcomes, list.Rows = &list, nil, nil
	err := lines.Encode(heading)
	for i := 0; err == nil && i < len(w.List.Rows); i++ {
		err = lines.Encode(packedRow{w.List.Rows[i], w.Outcomes[i]})
	}
	err = errors.Join(err, compressor.Close())
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

var errWorkLost = fault.New(fault.BadInput, "Your list did not arrive whole. Go back and try again, or upload it afresh.")

func unpack(packed string) (*work, error) {
	content, err := gzip.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err != nil {
		return nil, errWorkLost
	}
	lines := bufio.NewScanner(http.MaxBytesReader(nil, content, maxWorkBytes))
	lines.Buffer(nil, 2*sheet.MaxRowBytes)
	var w work
	if !lines.Scan() || json.Unmarshal(lines.Bytes(), &w) != nil || w.List == nil || len(w.Columns) != len(w.List.Headings) {
		return nil, errWorkLost
	}
	w.List.Rows, w.Outcomes = nil, nil
	for lines.Scan() {
		var row packedRow
		if json.Unmarshal(lines.Bytes(), &row) != nil || len(row.Cells) > len(w.Columns) || pageLimits.Check(len(w.Outcomes), len(w.Columns)) != nil {
			return nil, errWorkLost
		}
		w.List.Rows, w.Outcomes = append(w.List.Rows, row.Row), append(w.Outcomes, row.Outcome)
	}
	if lines.Err() != nil || slices.ContainsFunc(w.Unsure, func(row int) bool { return row < 0 || row >= len(w.Outcomes) }) {
		return nil, errWorkLost
	}
	return &w, nil
}
