package matching

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/typed"
)

// Row is a row of a list, as MatchInput takes it, with the answer.
type Row struct {
	Name           string `json:"name,omitempty"`
	Postcode       string `json:"postcode,omitempty"`
	Street         string `json:"street,omitempty"`
	Town           string `json:"town,omitempty"`
	LocalAuthority string `json:"localAuthority,omitempty"`
	Address        string `json:"address,omitempty"`
	URN            int    `json:"-"`
}

// List is some rows of one kind.
type List struct {
	Name string
	Rows []Row
}

// ReadLists reads each CSV file in the folder lists of a folder of test data.
func ReadLists(data string) ([]List, error) {
	paths, err := filepath.Glob(filepath.Join(data, "lists", "*.csv"))
	lists := make([]List, len(paths))
	for i := 0; err == nil && i < len(paths); i++ {
		lists[i], err = ReadList(paths[i])
	}
	return lists, err
}

// ReadList reads a CSV file that has a column true_urn, and others headed as the fields of a [Row] are, or near enough.
func ReadList(path string) (List, error) {
	list := List{Name: strings.TrimSuffix(filepath.Base(path), ".csv")}
	file, err := os.Open(path)
	if err != nil {
		return list, err
	}
	defer file.Close()
	lines, err := csv.NewReader(file).ReadAll()
	if err != nil || len(lines) == 0 {
		return list, err
	}
	for _, line := range lines[1:] {
		var row Row
		var urn string
		cells := map[string]*string{
			"name": &row.Name, "schoolname": &row.Name, "postcode": &row.Postcode, "street": &row.Street, "town": &row.Town,
			"localauthority": &row.LocalAuthority, "lacode": &row.LocalAuthority, "address": &row.Address, "trueurn": &urn,
		}
		for i, heading := range lines[0] {
			if cell := cells[typed.Key(heading)]; cell != nil {
				*cell = line[i]
			}
		}
		if row.URN, err = strconv.Atoi(urn); err != nil {
			return list, fmt.Errorf("read the true_urn of %s in %s: %w", row.Name, path, err)
		}
		list.Rows = append(list.Rows, row)
	}
	return list, nil
}

// Answer is what a matcher makes of a row. Its URN is zero if it has no candidate.
type Answer struct {
	URN    int
	IsSure bool
}

// Marks are percentages of a list's rows, except that SureRight is of the sure ones.
type Marks struct{ Sure, SureRight, First float64 }

// Mark compares answers with the truth.
func (r *Register) Mark(list List, answers []Answer) Marks {
	var sure, sureRight, first float64
	for i, answer := range answers {
		isRight := r.IsSame(answer.URN, list.Rows[i].URN)
		if isRight {
			first++
		}
		if answer.IsSure {
			if sure++; isRight {
				sureRight++
			}
		}
	}
	rows := float64(max(len(answers), 1))
	marks := Marks{Sure: 100 * sure / rows, SureRight: 100, First: 100 * first / rows}
	if sure > 0 {
		marks.SureRight = 100 * sureRight / sure
	}
	return marks
}
