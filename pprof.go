//go:build pprof

package main

import (
	"log"
	"net/http"
	_ "net/http/pprof"
	"os"
)

// A binary built with -tags pprof serves Go's profiles at GIAS_PPROF_ADDR. The benchmarks use it.
func init() {
	if addr := os.Getenv("GIAS_PPROF_ADDR"); addr != "" {
		go func() { log.Fatal(http.ListenAndServe(addr, nil)) }()
	}
}
