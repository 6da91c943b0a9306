package search

// Total sums a set of establishments. It adds up a figure only when that is asked for, as most callers want few.
type Total struct {
	// Key is set only by [TotalsOf].
	Key
	Count int

	slots   []uint32
	amounts *amounts
	settled *settled
}

// settled holds every figure of a total.
type settled struct {
	sums   [measureCount]sum
	shares [rateCount]share
}

// Total sums all the matches, which must be establishments.
func (m *Matches) Total() *Total { return new(m.total(m.slots.ToArray())) }

func (m *Matches) total(slots []uint32) Total {
	return Total{Count: len(slots), slots: slots, amounts: &m.index.amounts}
}

// settle adds up every figure now, so that the total does not keep its index alive.
func (t *Total) settle() {
	all := new(settled)
	for of := range measureCount {
		all.sums[of] = t.sum(of)
	}
	for of := range rateCount {
		all.shares[of] = t.share(of)
	}
	t.slots, t.amounts, t.settled = nil, nil, all
}

func (t *Total) sum(of measure) sum {
	if t.settled != nil {
		return t.settled.sums[of]
	}
	return t.amounts.sum(of, t.slots)
}

func (t *Total) share(of rate) share {
	if t.settled != nil {
		return t.settled.shares[of]
	}
	return t.amounts.share(of, t.slots)
}

func (t *Total) percentage(of rate) *float64 {
	s := t.share(of)
	if s.whole == 0 {
		return nil
	}
	return new(100 * float64(s.part) / float64(s.whole))
}

// Each sum is over the establishments that state the figure.

func (t *Total) Pupils() int                     { return t.sum(pupils).total }
func (t *Total) Capacity() int                   { return t.sum(capacity).total }
func (t *Total) Boys() int                       { return t.sum(boys).total }
func (t *Total) Girls() int                      { return t.sum(girls).total }
func (t *Total) FreeSchoolMealsPupils() int      { return t.sum(freeSchoolMeals).total }
func (t *Total) SenPupilsWithStatement() int     { return t.sum(senWithStatement).total }
func (t *Total) SenPupilsWithoutStatement() int  { return t.sum(senWithoutStatement).total }
func (t *Total) SenUnitOnRoll() int              { return t.sum(senUnitOnRoll).total }
func (t *Total) SenUnitCapacity() int            { return t.sum(senUnitCapacity).total }
func (t *Total) ResourcedProvisionOnRoll() int   { return t.sum(resourcedOnRoll).total }
func (t *Total) ResourcedProvisionCapacity() int { return t.sum(resourcedCapacity).total }
func (t *Total) PruPlaces() int                  { return t.sum(pruPlaces).total }
func (t *Total) TeenageMothersPlaces() int       { return t.sum(teenageMothersPlaces).total }

// These count the establishments that state a figure.

func (t *Total) CountWithPupils() int                { return t.sum(pupils).count }
func (t *Total) CountWithCapacity() int              { return t.sum(capacity).count }
func (t *Total) CountWithBoys() int                  { return t.sum(boys).count }
func (t *Total) CountWithGirls() int                 { return t.sum(girls).count }
func (t *Total) CountWithFreeSchoolMealsPupils() int { return t.sum(freeSchoolMeals).count }

// Each rate is over the establishments that state both its figures, and is nil if their whole is nothing.

func (t *Total) PlacesFilledPercentage() *float64     { return t.percentage(placesFilled) }
func (t *Total) BoysPercentage() *float64             { return t.percentage(boysShare) }
func (t *Total) GirlsPercentage() *float64            { return t.percentage(girlsShare) }
func (t *Total) FreeSchoolMealsPercentage() *float64  { return t.percentage(freeSchoolMealsShare) }
func (t *Total) SenWithStatementPercentage() *float64 { return t.percentage(senWithStatementShare) }
func (t *Total) SenWithoutStatementPercentage() *float64 {
	return t.percentage(senWithoutStatementShare)
}
func (t *Total) SenUnitFilledPercentage() *float64            { return t.percentage(senUnitFilled) }
func (t *Total) ResourcedProvisionFilledPercentage() *float64 { return t.percentage(resourcedFilled) }
