package demo

import (
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/typed"
)

var (
	nameStarts = strings.Fields(`Abbots Alder Amber Ash Aspen Barley Beck Beech Birch Black Bracken Bram Briar Broad Brook
		Burn Castle Cedar Chal Cherry Clay Clover Cold Copper Crane Crow Deer Dove Dun East Elder Elm Fair Fal Fern Flint
		Fox Glen Gold Gorse Green Hart Haw Hazel Heath Heron High Holly Honey Ivy Kings Lang Lark Laven Lin Long Maple Marsh
		Mead Mill Moor Nether New Nor Oak Otter Pen Pine Queens Raven Red Reed Ridge Rook Rose Rush Salt Sand Sedge Shel
		Silver South Spring Stan Stone Swan Thistle Thorn Water West Wheat White Willow Wind Wood Wren Yar Yew`)
	nameEnds = strings.Fields(`bank borough bourne bridge brook bury by cliffe combe cote croft dale den down field fleet
		ford gate grove ham haven hill holme hurst lands leigh ley low mead mere minster moor mount ridge shaw side stead
		stoke stow thorpe ton vale well wick wood worth`)
	nameExtras = []string{" Park", " Green", " Hill", " Lane", " Road", " Manor", " Grange", " Valley", " Heath", " Common"}
	streets    = strings.Fields("Road Road Road Lane Lane Street Avenue Drive Close Way Crescent")

	saints = []string{
		"St Mary's", "St Mary's", "St Mary’s", "St Joseph's", "St John's", "St Peter's", "St Paul's", "St Andrew's",
		"St Michael's", "St James'", "St Anne's", "St George's", "St Patrick's", "St Luke's", "St Margaret's", "St Thomas More",
		"Saint Bede's", "St Thérèse's", "St. Augustine's", "St Peter & St Paul", "All Saints", "Holy Trinity", "Christ Church",
	}
	trustWords = strings.Fields(`Anchor Beacon Bridge Compass Discovery Endeavour Evergreen Harbour Horizon Keystone Lantern
		Meridian Mosaic Odyssey Pioneer Rivers Summit Tapestry Unity Venture`)
	trustNouns = []string{"Academy Trust", "Learning Trust", "Education Trust", "Multi Academy Trust", "Learning Partnership", "Schools Trust"}

	womensNames = strings.Fields(`Aisha Alison Amara Anna Bethan Caroline Chloe Claire Deborah Elena Emma Farah Fiona Grace
		Hannah Helen Imogen Jane Joanna Karen Laura Lucy Maria Mei Naomi Nia Priya Rachel Ruth Sarah Siân Sophie Yasmin Zoë`)
	mensNames = strings.Fields(`Adam Ahmed Andrew Arjun Ben Callum Chris Daniel David Edward Emeka Gareth George Hassan Ian
		James John Kwame Liam Mark Martin Matthew Michael Neil Oliver Owen Paul Peter Ravi Richard Seán Simon Tom Wei`)

	// needs are codes, because a name with a comma cannot stand for one in a field that holds several.
	needs = []string{"ASD", "MLD", "SLD", "HI"}
)

// placeName invents a village or a district. The same words make surnames, so that nobody real is named.
func (g *generator) placeName() string {
	name := g.word()
	if g.chance(25) {
		name += pick(g, nameExtras)
	}
	return name
}

func (g *generator) word() string {
	for {
		if start, end := pick(g, nameStarts), pick(g, nameEnds); !strings.EqualFold(start, end) {
			return start + end
		}
	}
}

func (g *generator) street() string {
	switch {
	case g.chance(12):
		return pick(g, []string{"School Lane", "Church Street", "High Street", "Station Road"})
	case g.chance(20):
		return strconv.Itoa(g.between(1, 150)) + " " + g.word() + " " + pick(g, streets)
	}
	return g.word() + " " + pick(g, streets)
}

func (g *generator) trustName() string {
	if g.chance(40) {
		return g.word() + " " + pick(g, trustWords) + " Trust"
	}
	return g.placeName() + " " + pick(g, trustNouns)
}

type person struct{ title, forename, middleName, surname string }

func (g *generator) person() person {
	names, title := mensNames, "Mr"
	if g.chance(58) {
		names, title = womensNames, pick(g, []string{"Mrs", "Mrs", "Ms", "Miss"})
	}
	if g.chance(7) {
		title = pick(g, []string{"Dr", "Dr", "Reverend"})
	}
	p := person{title: title, forename: pick(g, names), surname: g.word()}
	if g.chance(35) {
		p.middleName = pick(g, names)
	}
	return p
}

func slug(name string) string {
	return strings.NewReplacer("é", "e", "è", "e").Replace(typed.Key(name))
}
