package likeness

import (
	"maps"
	"slices"
	"strings"
)

// Traits is what a name says of the kind of school or group, as against which one it is.
type Traits uint64

// The traits.
const (
	nursery Traits = 1 << iota
	infant
	junior
	primary
	first
	preparatory
	prePreparatory
	middle
	secondary
	high
	grammar
	senior
	technical
	studio
	sixthForm
	allThrough

	special
	referral
	childrensCentre
	college
	centre

	anglican
	catholic
	methodist
	church
	boys
	girls
	saint

	school
	academy
	academies
	community
	voluntary
	foundation
	free
	independent
	specialism
	annexe
	education
	learning
	trust
	multi
	federation
	partnership
	alliance
	cooperative
)

const groupTraits = trust | multi | academies | federation | partnership | alliance

// habit says when a word that describes a school is instead part of what it is called.
type habit uint8

const (
	neverNames habit = iota
	// namesIfFirst is the habit of "college" in College Park School.
	namesIfFirst
	// namesPlaces is the habit of "high" in High Littleton.
	namesPlaces
)

// meaning is what a word in the lexicon stands for. The zero value means nothing, as "the" does.
type meaning struct {
	traits Traits
	habit  habit
}

// lexicon holds the words that do not tell one school from another, as they are spelt out, shortened and put in Welsh.
var lexicon = func() map[string]meaning {
	words := map[string]meaning{}
	add := func(traits Traits, habit habit, spellings string) {
		for word := range strings.FieldsSeq(spellings) {
			words[word] = meaning{traits, habit}
		}
	}
	for traits, spellings := range map[Traits]string{
		0: "the of and a an at for in with near nr to y yr ltd limited cic cio plc llp inc mixed form class classes through " +
			"status formerly previously now aka incorporating including",
		nursery:                            "nursery nurseries nurs nur nsy nc kindergarten preschool meithrin feithrin",
		infant:                             "infant infants inf infs inft infts babanod fabanod",
		junior:                             "junior juniors jnr jnrs jun junr jr jm iau",
		infant | junior:                    "ji jmi ij jin",
		nursery | infant:                   "ni",
		primary:                            "primary prim pri pry prmy pr p gynradd cynradd",
		primary | school:                   "ps",
		primary | community:                "cp cps",
		primary | voluntary:                "vap vcp",
		preparatory:                        "preparatory prep",
		prePreparatory:                     "preprep",
		secondary:                          "secondary sec secy comprehensive comp uwchradd gyfun",
		high | school:                      "hs",
		grammar:                            "grammar gram",
		grammar | school:                   "gs",
		senior:                             "senior seniors snr",
		technical:                          "utc",
		studio:                             "studio",
		sixthForm:                          "sixth 6th sixthform",
		sixthForm | college:                "sfc",
		special:                            "special sen arbennig",
		referral:                           "pru referral ap",
		college:                            "coll coleg",
		centre:                             "centre center ctr cntr unit",
		anglican:                           "ce anglican ciw cinw cw eglwys",
		anglican | voluntary:               "ceva cevc",
		anglican | primary:                 "cep ceps cevap cevcp",
		catholic:                           "rc catholic cath gatholig",
		catholic | voluntary:               "rcva cva",
		catholic | primary:                 "rcp",
		methodist:                          "methodist meth",
		boys:                               "boys boy",
		girls:                              "girls girl",
		saint:                              "st ss sts",
		school:                             "schools sch schl scl skl ysgol",
		academy:                            "academy acad acd academi",
		academies:                          "academies",
		community:                          "community comm com cmty c gymunedol gymuned sirol",
		voluntary:                          "voluntary vol aided controlled contr va vc wirfoddol maintained",
		foundation:                         "foundation fdn endowed parochial",
		independent:                        "independent ind",
		annexe:                             "campus site annexe annex",
		education:                          "education educational educ",
		learning:                           "learning",
		trust:                              "trust",
		multi:                              "multi",
		multi | academy:                    "multiacademy",
		multi | academy | trust:            "mat",
		multi | academy | catholic | trust: "cmat",
		federation:                         "federation federated fed",
		partnership:                        "partnership",
		alliance:                           "alliance collaborative collaboration group",
		cooperative:                        "cooperative coop",
		church:                             "urc",
		specialism: "specialist technology tech arts sports science sciences language languages business enterprise " +
			"mathematics maths computing humanities performing engineering media visual",
	} {
		add(traits, neverNames, spellings)
	}
	add(school, namesIfFirst, "school")
	add(college, namesIfFirst, "college")
	add(community, namesIfFirst, "county")
	add(catholic, namesIfFirst, "roman")
	add(free, namesIfFirst, "free")
	add(first, namesIfFirst, "first")
	add(first, namesPlaces, "lower")
	add(middle, namesPlaces, "middle")
	add(high, namesPlaces, "high")
	add(senior, namesPlaces, "upper")
	add(church, namesPlaces, "church")
	return words
}()

// phrases describe a school, though their words alone do not, or describe it otherwise.
var phrases = []struct {
	words  []string
	traits Traits
}{
	{[]string{"j", "and", "i"}, infant | junior},
	{[]string{"i", "and", "j"}, infant | junior},
	{[]string{"jm", "and", "i"}, infant | junior},
	{[]string{"ji", "and", "n"}, infant | junior | nursery},
	{[]string{"n", "and", "i"}, nursery | infant},
	{[]string{"i", "and", "n"}, nursery | infant},
	{[]string{"vi", "form"}, sixthForm},
	{[]string{"6", "form"}, sixthForm},
	{[]string{"post", "16"}, sixthForm},
	{[]string{"maths", "school"}, technical | school},
	{[]string{"mathematics", "school"}, technical | school},
	{[]string{"pre", "prep"}, prePreparatory},
	{[]string{"pre", "preparatory"}, prePreparatory},
	{[]string{"pre", "school"}, nursery},
	{[]string{"early", "years"}, nursery},
	{[]string{"all", "through"}, allThrough},
	{[]string{"childrens", "centre"}, childrensCentre},
	{[]string{"sure", "start"}, childrensCentre},
	{[]string{"pupil", "referral", "unit"}, referral},
	{[]string{"pupil", "referral"}, referral},
	{[]string{"short", "stay"}, referral},
	{[]string{"alternative", "provision"}, referral},
	{[]string{"university", "technical", "college"}, technical},
	{[]string{"church", "in", "wales"}, anglican},
	{[]string{"c", "in", "w"}, anglican},
	{[]string{"yng", "nghymru"}, anglican},
	{[]string{"co", "operative"}, cooperative},
	{[]string{"co", "op"}, cooperative},
	{[]string{"further", "education"}, college},
}

// abbreviations are of words that do tell schools and places apart.
var abbreviations = map[string]string{
	"rd": "road", "ln": "lane", "ave": "avenue", "av": "avenue", "dr": "drive", "cl": "close", "cres": "crescent",
	"gdns": "gardens", "sq": "square", "terr": "terrace", "pl": "place", "ct": "court", "gr": "grove", "grn": "green",
	"pk": "park", "mt": "mount", "gt": "great", "lt": "little", "nth": "north", "sth": "south", "hse": "house",
	"upon": "on", "intl": "international", "int": "international", "hosp": "hospital", "univ": "university", "uni": "university",
	"wm": "william", "bp": "bishop", "abp": "archbishop",
	"beds": "bedfordshire", "berks": "berkshire", "bucks": "buckinghamshire", "cambs": "cambridgeshire", "derbys": "derbyshire",
	"glos": "gloucestershire", "hants": "hampshire", "herts": "hertfordshire", "lancs": "lancashire", "leics": "leicestershire",
	"lincs": "lincolnshire", "middx": "middlesex", "northants": "northamptonshire", "notts": "nottinghamshire", "oxon": "oxfordshire",
	"salop": "shropshire", "staffs": "staffordshire", "warks": "warwickshire", "wilts": "wiltshire", "worcs": "worcestershire",
	"yorks": "yorkshire",
}

// Spelt returns the word that an abbreviation stands for, or else the word itself.
func Spelt(word string) string {
	if whole, ok := abbreviations[word]; ok {
		return whole
	}
	return word
}

// Abbreviations returns the words that [Spelt] turns into the given one. The slice is shared.
func Abbreviations(word string) []string { return shortForms[word] }

var shortForms = func() map[string][]string {
	byWord := map[string][]string{}
	for _, short := range slices.Sorted(maps.Keys(abbreviations)) {
		byWord[abbreviations[short]] = append(byWord[abbreviations[short]], short)
	}
	return byWord
}()

// Describes reports whether a word says what kind a school is, or nothing at all, and so not which it is.
func Describes(word string) bool {
	_, ok := lexicon[word]
	return ok
}

// IsFiller reports whether a word says nothing, as "the" and "near" do.
func IsFiller(word string) bool {
	m, ok := lexicon[word]
	return ok && m.traits == 0
}

// SuggestsGroup reports whether a word is one that the names of trusts have, and those of schools seldom do.
func SuggestsGroup(word string) bool {
	return lexicon[word].traits&groupTraits != 0 || word == "schools"
}

// Synonyms returns the words that describe a school as the given one does, itself among them. The slice is shared.
func Synonyms(word string) []string { return synonyms[lexicon[word].traits] }

var synonyms = func() map[Traits][]string {
	byTraits := map[Traits][]string{}
	for _, word := range slices.Sorted(maps.Keys(lexicon)) {
		if traits := lexicon[word].traits; traits != 0 && traits != specialism {
			byTraits[traits] = append(byTraits[traits], word)
		}
	}
	return byTraits
}()

// Descriptions lists the long words of the lexicon that people mistype or cut short, commonest first.
var Descriptions = strings.Fields(`school primary academy church england junior infant infants catholic community college nursery
	voluntary controlled aided secondary grammar preparatory comprehensive centre special federation foundation education
	learning partnership academies trust limited middle methodist endowed referral alternative provision specialist independent
	ysgol gynradd gymunedol eglwys`)
