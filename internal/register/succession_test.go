package register_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
)

func dated(text string) *register.Date {
	if text == "" {
		return nil
	}
	return new(register.Date(text))
}

// life is an establishment's status, open date and close date.
type life [3]string

func (l life) of(urn int) *register.Establishment {
	v := register.Establishments.NewValues(register.Key{ID: urn})
	v.Set(register.EstablishmentField.Status, l[0])
	v.Set(register.EstablishmentField.OpenDate, l[1])
	v.Set(register.EstablishmentField.CloseDate, l[2])
	return register.NewEstablishment(v, new(register.Codes))
}

func linkOf(from, to int, name, date string) *register.Link {
	v := register.Links.NewValues(register.Key{ID: from, Other: to})
	v.Set(register.LinkField.Type, "type")
	v.Set(register.LinkField.EstablishedDate, date)
	return register.NewLink(v, new(register.Codes).With(&register.Code{ID: 1, List: register.LinkTypes.Name, Code: "type", Name: name}))
}

func successionsOf(t *testing.T, first, second life, links ...*register.Link) (found []string) {
	t.Helper()
	successions, err := register.Successions(links, func(urns []int) (read []*register.Establishment, _ error) {
		for _, urn := range urns {
			read = append(read, []life{first, second}[urn-1].of(urn))
		}
		return read, nil
	})
	require.NoError(t, err)
	for _, s := range successions {
		found = append(found, fmt.Sprintf("%d>%d %t", s.PredecessorURN, s.SuccessorURN, s.IsInferred))
	}
	return found
}

func TestDatesGiveTheDirectionOfAMerger(t *testing.T) {
	t.Parallel()
	const result = "Result of Amalgamation"
	closed, open := life{"2", "", "2014-08-31"}, life{"1"}
	for name, c := range map[string]struct {
		first, second life
		kind, date    string
		counts        bool
	}{
		"closed to open":              {closed, open, result, "2014-09-01", true},
		"merged":                      {closed, open, "Merged - change in age range", "2014-08-31", true},
		"closure":                     {closed, open, "Closure", "2015-08-31", true},
		"expansion, undated":          {closed, open, "Expansion", "", true},
		"to one that closed later":    {closed, life{"2", "", "2020-08-31"}, result, "2014-09-01", true},
		"planned":                     {life{"3", "", "2030-08-31"}, life{"4", "2030-09-01"}, result, "2030-09-01", true},
		"both open":                   {open, open, result, "2014-09-01", false},
		"open, with a stale date":     {life{"1", "", "2014-08-31"}, open, result, "2014-09-01", false},
		"closed together":             {closed, life{"2", "", "2014-09-01"}, result, "2014-09-01", false},
		"no close date":               {life{"2"}, open, result, "2014-09-01", false},
		"linked long before it shut":  {closed, open, result, "2013-08-30", false},
		"linked long after it shut":   {closed, open, result, "2015-09-01", false},
		"the other opened much later": {closed, life{"1", "2018-09-01"}, result, "2014-09-01", false},
		"a sixth form centre":         {closed, open, "Sixth Form Centre Link", "2014-09-01", false},
		"other":                       {closed, open, "Other", "2014-09-01", false},
	} {
		var want []string
		if c.counts {
			want = []string{"1>2 true"}
		}
		there, back := linkOf(1, 2, c.kind, c.date), linkOf(2, 1, c.kind, c.date)
		for _, links := range [][]*register.Link{{there}, {back}, {there, back}} {
			require.Equal(t, want, successionsOf(t, c.first, c.second, links...), name)
		}
	}
}

func TestANamedDirectionOutranksDates(t *testing.T) {
	t.Parallel()
	closed, open, merged := life{"2", "", "2014-08-31"}, life{"1"}, linkOf(1, 2, "Merged", "")
	require.Equal(t, []string{"2>1 false"}, successionsOf(t, closed, open, merged, linkOf(2, 1, "Successor", "")))
	require.Equal(t, []string{"1>2 false"}, successionsOf(t, closed, open, merged, linkOf(2, 1, "Predecessor - merged", "")))
	require.Empty(t, successionsOf(t, closed, open, linkOf(1, 1, "Successor", "")))
}

func TestAStepIsDatedByItsLinksOrElseItsRecords(t *testing.T) {
	t.Parallel()
	closed, undated := life{"2", "", "2014-08-31"}, linkOf(1, 2, "Successor", "")
	onward, back := linkOf(1, 2, "Successor", "2014-08-30"), linkOf(2, 1, "Predecessor", "2014-09-02")
	for _, c := range []struct {
		before, after life
		links         []*register.Link
		want          string
	}{
		{closed, life{"1"}, []*register.Link{onward, back}, "2014-09-02"},
		{closed, life{"1"}, []*register.Link{back, onward}, "2014-09-02"},
		{closed, life{"1"}, []*register.Link{onward}, "2014-08-30"},
		{closed, life{"1", "2014-10-01"}, []*register.Link{undated}, "2014-10-01"},
		{closed, life{"1", "1990-01-01"}, []*register.Link{undated}, "2014-09-01"},
		{life{"2"}, life{"1", "2014-10-01"}, []*register.Link{undated}, "2014-10-01"},
		{life{"2"}, life{"1"}, []*register.Link{undated}, ""},
	} {
		succession := register.Succession{PredecessorURN: 1, SuccessorURN: 2, Links: c.links}
		require.Equal(t, dated(c.want), succession.Step(c.before.of(1), c.after.of(2), 1).Date)
	}
}
