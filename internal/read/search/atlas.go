package search

import (
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/gias-register/gias/internal/read/search/likeness"
	"github.com/gias-register/gias/internal/register"
)

// atlas names the areas of an index. It is drawn when first needed, and later indexes keep it until an
// establishment changes in one of atlasFields.
type atlas struct {
	// authorities goes by code and by name, and areas, which has counties and districts too, by name.
	authorities, areas map[string]*territory
	// byWord holds the authorities and counties that have a word in their names.
	byWord map[string][]*territory
	// byGSS gives the code of an authority. Drawing it reads every record.
	byGSS func() map[string]string
	// latest is the last day on which an establishment closed. It stands in for today, as no read consults the calendar.
	latest day
}

var atlasFields = []*register.Field{
	establishment.URN, establishment.LocalAuthority, establishment.County, establishment.District, establishment.GssLocalAuthorityCode,
	establishment.Easting, establishment.Northing, establishment.CloseDate, establishment.Status,
}

// territory is the establishments of a named area.
type territory struct {
	name string
	// code is set if it is that of one authority.
	code  string
	slots union
	size  int
	// surroundings are the map cells in and beside it, so those within about 15 miles.
	surroundings func() *cellSet
}

type cellSet [cellsAcross][2]uint64

func (x *Index) newTerritory(name string, slots union) *territory {
	t := &territory{name: name, slots: slots, size: int(slots.size())}
	facts := x.facts // The index itself must not be kept alive by an atlas that outlasts it.
	t.surroundings = sync.OnceValue(func() *cellSet {
		var cells cellSet
		for _, p := range t.slots {
			for _, slot := range p.appendTo(nil) {
				if f := facts.at(slot); f.isPlaced {
					cells.addAround(f.position)
				}
			}
		}
		return &cells
	})
	return t
}

func (s *cellSet) addAround(p Point) {
	north, east := cellOf(p)
	for row := max(int(north)-1, 0); row <= min(int(north)+1, cellsAcross-1); row++ {
		for column := max(int(east)-1, 0); column <= min(int(east)+1, cellsAcross-1); column++ {
			s[row][column/64] |= 1 << (column % 64)
		}
	}
}

func (t *territory) isAround(p Point) bool {
	north, east := cellOf(p)
	return t.surroundings()[north][east/64]&(1<<(east%64)) != 0
}

func (t *territory) contains(slot uint32) bool {
	return slices.ContainsFunc(t.slots, func(p posting) bool { return p.contains(slot) })
}

// nationalRecords is about the size of the real register. Rarity is judged against it, so that a part of the register
// gives the verdicts that the whole would.
const nationalRecords = 50_000

// strengthOfArea is the evidence in a record's being in an area that holds so many.
func strengthOfArea(size int) float64 {
	const leastSize = 20
	return math.Log(nationalRecords / float64(max(size, leastSize)))
}

// reorganisations holds the authorities that have been abolished, with those that took over their schools.
// Lists keep the old names and codes for years.
var reorganisations = []struct {
	code, name string
	heirs      []string
}{
	{"820", "Bedfordshire", []string{"822", "823"}},
	{"875", "Cheshire", []string{"895", "896"}},
	{"835", "Dorset", []string{"838", "839"}},
	{"836", "Poole", []string{"839"}},
	{"837", "Bournemouth", []string{"839"}},
	{"928", "Northamptonshire", []string{"940", "941"}},
	{"909", "Cumbria", []string{"942", "943"}},
}

// formerGSSCodes are those that an authority had before its boundary or its status changed.
var formerGSSCodes = map[string]string{
	"E06000048": "929", "E08000020": "390", "E10000002": "825", "E10000023": "815", "E10000027": "933", "E08000016": "370", "E08000019": "373",
	"E10000009": "835", "E06000029": "836", "E06000028": "837", "E10000021": "928", "E10000006": "909",
}

// nicknames are those that do not begin an authority's name, as "Telford" does.
var nicknames = map[string]string{
	"hull": "810", "banes": "800", "b nes": "800", "bcp": "839", "east yorkshire": "811", "iow": "921", "rbkc": "207", "rbwm": "868",
	"anglesey": "660", "ynys mon": "660", "rct": "674", "scilly": "420", "cwac": "896",
}

// areaKey drops what people add to an area's name or leave off, as in "Bristol, City of" and "Kent County Council".
func areaKey(words []string) string {
	isCity := slices.Contains(words, "city")
	kept := make([]string, 0, len(words))
	for i, word := range words {
		switch word {
		case "council", "borough", "metropolitan", "district", "royal", "county", "co", "city", "of", "the", "and",
			"lb", "mbc", "mdc", "cc", "bc", "ua", "la", "lea", "local", "authority", "pre", "lgr":
		case "london":
			if i+1 == len(words) || words[i+1] != "borough" {
				kept = append(kept, word)
			}
		default:
			if !isNumber(word) {
				kept = append(kept, likeness.Spelt(word))
			}
		}
	}
	key := strings.Join(kept, " ")
	if key == "london" && isCity {
		return "city of london"
	}
	return key
}

func (x *Index) areas() *atlas { return x.atlas.get(x.drawAtlas) }

func (x *Index) drawAtlas() *atlas {
	c := &x.establishments
	a := &atlas{authorities: x.drawAuthorities(), areas: map[string]*territory{}, byWord: map[string][]*territory{}}
	for key, authority := range a.authorities {
		if !isNumber(key) {
			a.areas[key] = authority
		}
	}
	for _, field := range []*register.Field{establishment.County, establishment.District} {
		for _, code := range x.codes.All(field.List) {
			if slots := c.codesOf(field).of(code.Code); !slots.isEmpty() {
				x.widen(a.areas, areaKey(normalise(code.Name)), code.Name, union{slots})
			}
		}
	}
	for key, area := range a.areas {
		for word := range strings.FieldsSeq(key) {
			a.byWord[word] = append(a.byWord[word], area)
		}
	}
	for _, slot := range c.codesOf(establishment.Status).of(register.StatusClosed).appendTo(nil) {
		a.latest = max(a.latest, x.facts.at(slot).closed)
	}
	records := *c
	a.byGSS = sync.OnceValue(records.authoritiesByGSS)
	return a
}

// widen adds establishments to the territory of a key, which it leaves as it was for any other key that has it.
func (x *Index) widen(territories map[string]*territory, key, name string, slots union) {
	old := territories[key]
	if old == nil {
		territories[key] = x.newTerritory(name, slots)
		return
	}
	// Areas of one name mostly overlap, so their sizes do not add up.
	territories[key] = x.newTerritory(old.name, slices.Concat(old.slots, slots))
	territories[key].size = max(old.size, int(slots.size()))
}

func (x *Index) drawAuthorities() map[string]*territory {
	in := x.establishments.codesOf(establishment.LocalAuthority)
	names, members := map[string]string{}, map[string]union{}
	include := func(code, other string) {
		slots := members[code]
		slots.add(in.of(other))
		members[code] = slots
	}
	for _, authority := range x.codes.All(register.LocalAuthorities) {
		if authority.Code != "000" && authority.Code != "999" { // Not applicable, and not recorded.
			names[authority.Code] = authority.Name
			include(authority.Code, authority.Code)
		}
	}
	for _, old := range reorganisations {
		names[old.code] = old.name
		for _, heir := range old.heirs {
			include(old.code, heir)
			include(heir, old.code)
		}
	}

	authorities, starts := map[string]*territory{}, map[string]*territory{}
	for _, code := range slices.Sorted(maps.Keys(names)) {
		name, key := names[code], areaKey(normalise(names[code]))
		authorities[code] = x.newTerritory(name, members[code])
		authorities[code].code = code
		if _, isTaken := authorities[key]; isTaken {
			x.widen(authorities, key, name, members[code])
			authorities[key].code = code
		} else {
			authorities[key] = authorities[code]
		}
		for end := range key {
			if key[end] == ' ' && !slices.Contains([]string{"north", "south", "east", "west", "north east", "st", "city", "isle", "central"}, key[:end]) {
				x.widen(starts, key[:end], name, members[code])
			}
		}
	}
	for nickname, code := range nicknames {
		if authority := authorities[code]; authority != nil {
			starts[nickname] = authority
		}
	}
	maps.Copy(starts, authorities)
	delete(starts, "")
	return starts
}

// authoritiesByGSS gives each GSS code to the authority in which most records have it.
func (c *corpus) authoritiesByGSS() map[string]string {
	counts := map[[2]string]int{}
	for _, slot := range c.live.appendTo(nil) {
		counts[[2]string{c.record(slot).Text(establishment.GssLocalAuthorityCode), c.record(slot).Text(establishment.LocalAuthority)}]++
	}
	codes, most := map[string]string{}, map[string]int{}
	for pair, count := range counts {
		if gss, code := pair[0], pair[1]; count > most[gss] || count == most[gss] && code < codes[gss] {
			codes[gss], most[gss] = code, count
		}
	}
	maps.Copy(codes, formerGSSCodes)
	return codes
}

// authority returns the territory that a code or a name stands for, or nil.
func (x *Index) authority(words []string) *territory {
	a := x.areas()
	for _, word := range words {
		if isNumber(word) && a.authorities[word] != nil {
			return a.authorities[word]
		}
		if gss := strings.ToUpper(word); len(word) == len("E08000035") && isNumber(word[1:]) {
			if found := a.authorities[a.byGSS()[gss]]; found != nil {
				return found
			}
			if slots := x.establishments.codesOf(establishment.District).of(gss); !slots.isEmpty() {
				return x.newTerritory(x.codes.Describe(establishment.District, gss), union{slots})
			}
		}
	}
	return a.authorities[areaKey(words)]
}

// misspeltArea returns the only area whose name is a typo away, or nil.
func (a *atlas) misspeltArea(key string) (found *territory) {
	for name, area := range a.areas {
		if limit := typosAllowed(name, key); len(key) > shortWord+1 && typosBetween(name, key, limit) <= limit {
			if found != nil {
				return nil
			}
			found = area
		}
	}
	return found
}
