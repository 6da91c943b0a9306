package matching

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// Distortion writes a school down in one of the ways that people do. It gives no name if the school does not lend itself to that.
type Distortion struct {
	Name  string
	write func(w writer, s *School) Row
}

type writer struct {
	*rand.Rand
	*Register
	open    []*School
	sharing map[string]int
}

// Placed are the distortions that give a name and a place that are right, though not as the register has them.
var Placed = []Distortion{
	{"as-registered", func(w writer, s *School) Row { return w.place(s, s.Name) }},
	{"abbreviated", func(w writer, s *School) Row { return w.place(s, changed(s.Name, w.rewrite(s.Name, abbreviations))) }},
	{"words-dropped", func(w writer, s *School) Row { return w.place(s, changed(s.Name, w.rewrite(s.Name, omissions))) }},
	{"words-added", func(w writer, s *School) Row { return w.place(s, changed(s.Name, w.embellish(s))) }},
	{"mistyped", func(w writer, s *School) Row { return w.place(s, w.mistype(s.Name)) }},
	{"old-name", func(w writer, s *School) Row { return w.place(s, w.oldName(s)) }},
	{"shared-site", func(w writer, s *School) Row {
		if w.sharing[s.Postcode] < 2 {
			return Row{}
		}
		return Row{Name: w.rewrite(s.Name, abbreviations), Postcode: s.Postcode}
	}},
	{"nearby-postcode", func(w writer, s *School) Row {
		return Row{Name: s.Name, Postcode: s.Postcode[:len(s.Postcode)-2] + "Z" + string(rune('A'+w.IntN(26)))}
	}},
}

// Unplaced are those that give no place, or a wrong one. Their rows should seldom be sure, and must not be wrongly so.
var Unplaced = []Distortion{
	{"no-place", func(_ writer, s *School) Row { return Row{Name: s.Name} }},
	{"wrong-postcode", func(w writer, s *School) Row {
		other := w.open[w.IntN(len(w.open))]
		if other.Postcode[0] == s.Postcode[0] {
			return Row{}
		}
		return Row{Name: s.Name, Postcode: other.Postcode}
	}},
}

// Derive makes a list of up to size open schools. The same seed gives the same list.
func (r *Register) Derive(d Distortion, seed uint64, size int) List {
	w := writer{Rand: rand.New(rand.NewPCG(seed, 0)), Register: r, sharing: map[string]int{}}
	for _, s := range r.Schools {
		if s.IsOpen && len(s.Postcode) >= len("N1 1AA") && s.Town != "" {
			w.open = append(w.open, s)
			w.sharing[s.Postcode]++
		}
	}
	list := List{Name: d.Name}
	for _, i := range w.Perm(len(w.open)) {
		if row := d.write(w, w.open[i]); row.Name != "" && len(list.Rows) < size {
			row.URN = w.open[i].URN
			if list.Rows = append(list.Rows, row); len(list.Rows) == size {
				break
			}
		}
	}
	return list
}

// place gives the name one of the kinds of place that lists have.
func (w writer) place(s *School, name string) Row {
	row := Row{Name: name}
	switch w.IntN(6) {
	case 0, 1:
		row.Postcode = s.Postcode
	case 2:
		row.LocalAuthority = s.Authority
	case 3:
		row.LocalAuthority = s.AuthorityCode
	case 4:
		row.Town = s.Town
	default:
		row.Address = strings.Join(slices.DeleteFunc([]string{s.Street, s.Locality, s.Town}, func(line string) bool { return line == "" }), ", ")
	}
	return row
}

func changed(from, to string) string {
	if from == to {
		return ""
	}
	return to
}

type rewriting struct {
	from *regexp.Regexp
	to   []string
}

func rewrite(from string, to ...string) rewriting { return rewriting{regexp.MustCompile(from), to} }

var (
	abbreviations = []rewriting{
		rewrite(`Church of England|CofE`, "CE", "C of E", "C.E."), rewrite(`Roman Catholic|Catholic`, "RC", "R.C."),
		rewrite(`Voluntary Aided`, "VA", "(Aided)"), rewrite(`Voluntary Controlled`, "VC"), rewrite(`Junior and Infant`, "J & I"),
		rewrite(`\bJunior\b`, "Jnr", "Juniors"), rewrite(`\bInfants?\b`, "Inf", "Infants'"), rewrite(`Community Primary`, "CP"),
		rewrite(`\bPrimary\b`, "Prim", "Pri"), rewrite(`\bSchool\b`, "Sch"), rewrite(`\bSt\b`, "Saint", "St."), rewrite(` and `, " & "),
		rewrite(`Sixth`, "6th"), rewrite(`\bRoad\b`, "Rd"), rewrite(`Preparatory`, "Prep"), rewrite(`Pupil Referral Unit`, "PRU"), rewrite(`'`, ""),
	}
	omissions = []rewriting{
		rewrite(`^The `, ""), rewrite(` (School|Academy)$`, ""), rewrite(` (Church of England|CofE|Roman Catholic|Catholic|RC)\b`, ""),
		rewrite(` (Voluntary Aided|Voluntary Controlled|VA|VC|Community|Foundation)\b`, ""), rewrite(` and Nursery\b`, ""), rewrite(`(,| -| \().*`, ""),
	}
)

// rewrite applies each rule that fits, two times in three.
func (w writer) rewrite(name string, rules []rewriting) string {
	for _, rule := range rules {
		if w.IntN(3) > 0 {
			name = rule.from.ReplaceAllLiteralString(name, rule.to[w.IntN(len(rule.to))])
		}
	}
	return name
}

func (w writer) embellish(s *School) string {
	switch w.IntN(6) {
	case 0:
		return "The " + strings.TrimPrefix(s.Name, "The ")
	case 1:
		return s.Name + ", " + s.Town
	case 2:
		return strings.Replace(s.Name, "Primary School", "Primary and Nursery School", 1)
	case 3:
		return strings.Replace(s.Name, " Primary", " Community Primary", 1)
	case 4:
		return strings.NewReplacer("School", "Academy", "Academy", "School").Replace(s.Name)
	default:
		return strings.TrimSuffix(s.Name+" ("+s.Locality+")", " ()")
	}
}

// mistype drops, doubles, replaces or swaps a letter within a long word.
func (w writer) mistype(name string) string {
	words := strings.Fields(name)
	i := w.IntN(len(words))
	word := []rune(words[i])
	if len(word) < len("short") {
		return ""
	}
	switch at := 1 + w.IntN(len(word)-2); w.IntN(4) {
	case 0:
		word = slices.Delete(word, at, at+1)
	case 1:
		word = slices.Insert(word, at, word[at])
	case 2:
		word[at] = rune('a' + w.IntN(26))
	default:
		word[at], word[at+1] = word[at+1], word[at]
	}
	words[i] = string(word)
	return strings.Join(words, " ")
}

func (w writer) oldName(s *School) string {
	if before := w.earlier[s.URN]; len(before) > 0 {
		return changed(s.Name, w.byURN[slices.Min(before)].Name)
	}
	return ""
}
