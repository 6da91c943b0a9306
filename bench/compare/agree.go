package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

const (
	// checkedAnswers is how many of each workload's answers are compared.
	checkedAnswers = 200
	// Two search engines differ at the edges: gias knows synonyms, and tries typos whenever it finds little.
	findTolerance = 0.05
)

// checkAgreement fails unless gias and the peer give the same answers.
func (b *bench) checkAgreement(ctx context.Context) error {
	log.Print("comparing answers")
	node, err := b.register.uncachedNode(ctx)
	if err != nil {
		return err
	}
	defer node.stop()

	var tallies []string
	for _, w := range b.sample.workloads {
		checked, allowed := min(len(w.variables), checkedAnswers), 0
		if w.name == "Find" {
			allowed = int(findTolerance * float64(checked))
		}
		var differences []string
		for i := range checked {
			var data [len(documents)]gjson.Result
			for d, s := range [...]*server{ours: node, theirs: b.peer} {
				answer, err := s.ask(ctx, w.requests[d][i])
				if err != nil {
					return fmt.Errorf("%s: %w", s.name, err)
				}
				data[d] = gjson.GetBytes(answer, "data")
			}
			if difference := disagreement(w.name, data[ours], data[theirs]); difference != "" {
				differences = append(differences, fmt.Sprintf("%+v: %s", w.variables[i], difference))
			}
		}
		if len(differences) > allowed {
			return fmt.Errorf("gias and the peer disagree on %d of %d answers to %s:\n%s",
				len(differences), checked, w.name, strings.Join(differences[:min(len(differences), 10)], "\n"))
		}
		tallies = append(tallies, fmt.Sprintf("%s %d of %d", w.name, checked-len(differences), checked))
	}
	b.report.note("Answers that agreed: %s.", strings.Join(tallies, ", "))
	return nil
}

// disagreement describes how two answers' data differ, or is empty.
func disagreement(operation string, ours, theirs gjson.Result) string {
	switch operation {
	case "Browse":
		// Cursors are each server's own, and the peer's facets stand beside its connection.
		const page = `"totalCount":establishments.totalCount,"nodes":establishments.nodes,"more":establishments.pageInfo.hasNextPage`
		return difference("", ours.Get(`{`+page+`,"facets":establishments.facets.#.values}`),
			theirs.Get(`{`+page+`,"facets":[TYPE,PHASE,LOCAL_AUTHORITY]}`))
	case "Find":
		return findDifference(ours.Get("establishments"), theirs.Get(`{"totalCount":hits.0.totalCount,"nodes":hits.#.{urn,name,isOpen,address}}`))
	default:
		if !ours.Get("@values.0").IsObject() {
			return "gias found no record"
		}
		return difference("", ours, theirs)
	}
}

// findDifference sets ranking aside. The peer must find something, and nothing that gias does not.
func findDifference(ours, theirs gjson.Result) string {
	ourCount, theirCount := ours.Get("totalCount").Int(), theirs.Get("totalCount").Int()
	if theirCount == 0 || theirCount > ourCount {
		return fmt.Sprintf("gias found %d and the peer %d", ourCount, theirCount)
	}
	listed := ours.Get("nodes").Array()
	for _, node := range theirs.Get("nodes").Array() {
		urn := node.Get("urn").Raw
		i := slices.IndexFunc(listed, func(own gjson.Result) bool { return own.Get("urn").Raw == urn })
		if i < 0 && int(ourCount) == len(listed) {
			return "only the peer found " + urn
		}
		if i >= 0 {
			if found := difference(urn, listed[i], node); found != "" {
				return found
			}
		}
	}
	return ""
}

// difference describes the first place at which two values differ, or is empty.
func difference(path string, ours, theirs gjson.Result) string {
	if inner := theirs.Get("_"); theirs.IsObject() && inner.Exists() {
		theirs = inner
	}
	const lastDigits = 1e-9
	switch {
	case ours.Type != theirs.Type:
	case ours.Type == gjson.Number && math.Abs(ours.Num-theirs.Num) < lastDigits:
		return ""
	case ours.Type != gjson.JSON && ours.String() == theirs.String():
		return ""
	case ours.Type == gjson.JSON && ours.Get("@keys").Raw == theirs.Get("@keys").Raw:
		keys, theirValues := ours.Get("@keys").Array(), theirs.Get("@values").Array()
		for i, value := range ours.Get("@values").Array() {
			step := keys[i].Str
			if ours.IsArray() {
				step = fmt.Sprint(i)
			}
			if found := difference(path+"."+step, value, theirValues[i]); found != "" {
				return found
			}
		}
		return ""
	}
	return fmt.Sprintf("at %s gias has %.300s and the peer %.300s", path, ours.Raw, theirs.Raw)
}
