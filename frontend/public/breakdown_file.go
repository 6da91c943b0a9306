package public

import (
	"bytes"
	"errors"
	"strconv"

	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/files/format"
)

func keyColumns(by []dimension) (columns []format.Column) {
	for _, d := range by {
		columns = append(columns, format.Column{Header: d.title + " (code)", Type: format.String}, format.Column{Header: d.title + " (name)", Type: format.String})
	}
	return columns
}

func (m measure) header() string { return m.title + ui.If(m.isRate, " (%)", "") }

func (m measure) cell(value float64, isKnown bool) string {
	return ui.If(isKnown, strconv.FormatFloat(value, 'f', ui.If(m.isRate, 2, 0), 64), "")
}

func csvFile(name string, columns []format.Column, rows [][]string) (ui.Reply, error) {
	var content bytes.Buffer
	w, err := format.CSV.NewWriter(&content, columns)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		err = errors.Join(err, w.Write(row))
	}
	err = errors.Join(err, w.Close())
	return ui.File{Type: format.CSV.ContentType(), Content: content.Bytes(), SaveAs: name}, err
}
