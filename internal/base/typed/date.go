package typed

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// ErrMonthFirst marks a date such as 03/25/2024. The other dates from the same source are then
// suspect too, because 03/04/2024 is valid either way.
var ErrMonthFirst = errors.New("has the month before the day; write dates day first (25/03/2024) or as 2024-03-25")

// Two-digit years up to lastShortYear are in this century, and those from firstShortYear in the last.
// Spreadsheets disagree about the years between.
const (
	lastShortYear  = 29
	firstShortYear = 50
)

var (
	timeOfDay = regexp.MustCompile(`(t|,? +|,? at )\d{1,2}:\d\d(:\d\d([.,]\d+)?)? *([ap]m)? *(z|utc|gmt|bst|[+-]\d\d(:?\d\d)?)?$`)
	weekday   = regexp.MustCompile(`^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* +`)
	ordinal   = regexp.MustCompile(`(\d)(st|nd|rd|th)( of)?\b`)
	compact   = regexp.MustCompile(`^(1[89]|2[01])\d{6}$`)
	serial    = regexp.MustCompile(`^\d{5}([.,]\d+)?$`)
	datePart  = regexp.MustCompile(`\d+|[a-z]+|[^-/., \x{a0}–]`)
)

// Date reads a calendar date, as midnight UTC. It takes day-first and ISO dates with any usual
// separator, month names, and spreadsheets' five-digit day numbers, and ignores a time of day.
func Date(text string) (time.Time, error) {
	if len(text) == len(time.DateOnly) {
		for _, layout := range [...]string{"02-01-2006", "02/01/2006", time.DateOnly} {
			if text[2] != layout[2] && text[4] != layout[4] {
				continue
			}
			if date, err := time.Parse(layout, text); err == nil && date.Year() >= 1000 {
				return date, nil
			}
		}
	}
	plain := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "'")
	plain = weekday.ReplaceAllString(timeOfDay.ReplaceAllString(plain, ""), "")
	switch {
	case serial.MatchString(plain):
		days, _ := strconv.Atoi(plain[:5])
		return time.Date(1899, time.December, 30+days, 0, 0, 0, 0, time.UTC), nil
	case compact.MatchString(plain):
		return dateOf(text, plain[6:], plain[4:6], plain[:4])
	}
	parts := datePart.FindAllString(ordinal.ReplaceAllString(plain, "$1"), 4)
	switch {
	case len(parts) != 3:
		return time.Time{}, notADate(text)
	case unicode.IsLetter(rune(parts[0][0])):
		return dateOf(text, parts[1], parts[0], parts[2])
	case len(parts[0]) == 4:
		return dateOf(text, parts[2], parts[1], parts[0])
	}
	date, err := dateOf(text, parts[0], parts[1], parts[2])
	if err != nil {
		if _, swapped := dateOf(text, parts[1], parts[0], parts[2]); swapped == nil {
			return time.Time{}, fmt.Errorf("%q %w", text, ErrMonthFirst)
		}
	}
	return date, err
}

func dateOf(text, dayText, monthText, yearText string) (time.Time, error) {
	day, dayErr := strconv.Atoi(dayText)
	year, yearErr := strconv.Atoi(yearText)
	switch {
	case dayErr != nil || yearErr != nil || len(yearText) != 2 && (year < 1000 || year > 9999):
		return time.Time{}, notADate(text)
	case year <= lastShortYear:
		year += 2000
	case year < firstShortYear:
		return time.Time{}, fmt.Errorf("%q could be in 19%d or 20%d; write the year in full", text, year, year)
	case year < 100:
		year += 1900
	}
	month := monthOf(monthText)
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || date.Month() != month || date.Year() != year {
		return time.Time{}, notADate(text)
	}
	return date, nil
}

var monthNames = strings.Fields("january february march april may june july august september october november december")

// monthOf returns 0 for text that is not a month.
func monthOf(text string) time.Month {
	if number, err := strconv.Atoi(text); err == nil {
		return time.Month(number)
	}
	return time.Month(1 + slices.IndexFunc(monthNames, func(name string) bool {
		return len(text) >= 3 && strings.HasPrefix(name, text)
	}))
}

func notADate(text string) error { return refuse(text, "a date such as 25/03/2024 or 2024-03-25") }
