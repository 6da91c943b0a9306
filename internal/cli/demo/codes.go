package demo

import (
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// codeNames holds the official codes that the stories use, as "code=name" or "code=name=parent".
// Where a file gives only a name, the stories store the name itself, which resolves to itself.
var codeNames = map[*register.List]string{
	register.EstablishmentTypes: `01=Community school=4; 02=Voluntary aided school=4; 03=Voluntary controlled school=4;
		05=Foundation school=4; 07=Community special school=5; 10=Other independent special school=5;
		11=Other independent school=3; 15=Local authority nursery school=4; 18=Further education=1;
		28=Academy sponsor led=10; 34=Academy converter=10; 35=Free schools=11; 44=Academy special converter=10`,
	register.EstablishmentTypeGroups: "1=Colleges; 3=Independent schools; 4=Local authority maintained schools; 5=Special schools; 10=Academies; 11=Free Schools",
	register.EstablishmentStatuses:   "1=Open; 2=Closed; 3=Open, but proposed to close; 4=Proposed to open",
	register.ReasonsOpened:           "00=Not applicable; 01=Result of Amalgamation; 06=New Provision; 10=Academy Converter",
	register.ReasonsClosed:           "00=Not applicable; 01=Result of Amalgamation/Merger; 02=Closure; 06=For Academy",
	register.Phases:                  "0=Not applicable; 1=Nursery; 2=Primary; 4=Secondary; 6=16 plus",
	register.BoardingProvisions:      "1=No boarders; 3=Boarding school",
	register.SixthFormProvisions:     "1=Has a sixth form; 2=Does not have a sixth form",
	register.SpecialClassProvisions:  "2=No Special Classes",
	register.Genders:                 "1=Boys; 2=Girls; 3=Mixed",
	register.ReligiousCharacters:     "00=Does not apply; 02=Church of England; 03=Roman Catholic",
	register.AdmissionsPolicies:      "0=Not applicable; 2=Selective; 4=Non-selective",
	register.TrustFlags:              "0=Not applicable; 1=Supported by a trust; 3=Supported by a multi-academy trust; 5=Supported by a single-academy trust",
	register.SponsorFlags:            "linked-to-a-sponsor=Linked to a sponsor",
	register.FederationFlags:         "supported-by-a-federation=Supported by a federation",
	register.SpecialEducationalNeeds: "ASD=ASD - Autistic Spectrum Disorder; MLD=MLD - Moderate Learning Difficulty; SLD=SLD - Severe Learning Difficulty; HI=HI - Hearing Impairment",
	register.Regions: `A=North East; B=North West; D=Yorkshire and the Humber; E=East Midlands; F=West Midlands;
		G=East of England; H=London; J=South East; K=South West`,
	register.UrbanRuralClasses: "UN1=Urban: Nearer to a major town or city; RLN1=Larger rural: Nearer to a major town or city",
	register.GroupTypes:        "01=Federation; 02=Trust; 05=School sponsor; 06=Multi-academy trust; 10=Single-academy trust",
	register.GroupStatuses:     "OPEN=Open; CLOSED=Closed",
}

func baseCodes() []*register.Code {
	var codes []*register.Code
	for list, entries := range codeNames {
		for entry := range strings.SplitSeq(entries, ";") {
			parts := append(strings.Split(strings.TrimSpace(entry), "="), "")
			codes = append(codes, &register.Code{List: list.Name, Code: parts[0], Name: parts[1], ParentCode: parts[2]})
		}
	}
	return codes
}
