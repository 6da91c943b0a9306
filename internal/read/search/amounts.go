package search

import "github.com/gias-register/gias/internal/register"

// measure is one of the [Totalled] fields.
type measure int

const (
	pupils measure = iota
	capacity
	boys
	girls
	freeSchoolMeals
	senWithStatement
	senWithoutStatement
	senUnitOnRoll
	senUnitCapacity
	resourcedOnRoll
	resourcedCapacity
	pruPlaces
	teenageMothersPlaces
	measureCount
)

// Totalled lists the fields that a [Total] sums.
var Totalled = []*register.Field{
	pupils:               establishment.NumberOfPupils,
	capacity:             establishment.Capacity,
	boys:                 establishment.NumberOfBoys,
	girls:                establishment.NumberOfGirls,
	freeSchoolMeals:      establishment.FreeSchoolMealsPupils,
	senWithStatement:     establishment.SenPupilsWithStatement,
	senWithoutStatement:  establishment.SenPupilsWithoutStatement,
	senUnitOnRoll:        establishment.SenUnitOnRoll,
	senUnitCapacity:      establishment.SenUnitCapacity,
	resourcedOnRoll:      establishment.ResourcedProvisionOnRoll,
	resourcedCapacity:    establishment.ResourcedProvisionCapacity,
	pruPlaces:            establishment.PruPlaces,
	teenageMothersPlaces: establishment.TeenageMothersPlaces,
}

// amounts holds the establishments' figures a field at a time, so that a sum reads nothing else.
type amounts [measureCount]vector[amount]

func (a *amounts) set(e edition, slot uint32, record register.Row, isNew bool) {
	for i, field := range Totalled {
		n := unknown
		if !record.IsNull(field) {
			n = amount(record.Int(field))
		}
		if isNew || *a[i].at(slot) != n {
			a[i].set(e, slot, n)
		}
	}
}

// sum is a figure added up over the establishments that have it.
type sum struct{ total, count int }

func (a *amounts) sum(of measure, slots []uint32) (s sum) {
	column := a[of]
	for _, slot := range slots {
		n := int(*column.at(slot))
		// Which figures are unknown cannot be foreseen, so this is done without a branch.
		isUnknown := n >> 63
		s.total, s.count = s.total+n&^isUnknown, s.count+1+isUnknown
	}
	return s
}

// rate is one figure as a share of another.
type rate int

const (
	placesFilled rate = iota
	boysShare
	girlsShare
	freeSchoolMealsShare
	senWithStatementShare
	senWithoutStatementShare
	senUnitFilled
	resourcedFilled
	rateCount
)

var rates = [rateCount]struct{ part, whole measure }{
	placesFilled:             {pupils, capacity},
	boysShare:                {boys, pupils},
	girlsShare:               {girls, pupils},
	freeSchoolMealsShare:     {freeSchoolMeals, pupils},
	senWithStatementShare:    {senWithStatement, pupils},
	senWithoutStatementShare: {senWithoutStatement, pupils},
	senUnitFilled:            {senUnitOnRoll, senUnitCapacity},
	resourcedFilled:          {resourcedOnRoll, resourcedCapacity},
}

// share is a rate's two figures, added up over the establishments that have both.
type share struct{ part, whole int }

func (a *amounts) share(of rate, slots []uint32) (s share) {
	parts, wholes := a[rates[of].part], a[rates[of].whole]
	for _, slot := range slots {
		part, whole := int(*parts.at(slot)), int(*wholes.at(slot))
		isUnknown := (part | whole) >> 63
		s.part, s.whole = s.part+part&^isUnknown, s.whole+whole&^isUnknown
	}
	return s
}
