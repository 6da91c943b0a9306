package edge

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// clock is a request's context. It ends with the request, or sooner if the answer has not begun in time.
// Most answers wait for nothing, and a timer would be much of their cost, so one is set only when something waits.
type clock struct {
	context.Context

	admitted *admission
	due      time.Time

	// ending is nil until it is needed.
	ending          atomic.Pointer[ending]
	mu              sync.Mutex
	stopped, isOver bool
}

type ending struct {
	ctx    context.Context
	cancel context.CancelFunc
	timer  *time.Timer
}

func (c *clock) Done() <-chan struct{} { return c.wind().ctx.Done() }

func (c *clock) Err() error {
	c.mu.Lock()
	isRunning := c.ending.Load() == nil && !c.isOver && !c.isLate() && c.Context.Err() == nil
	c.mu.Unlock()
	if isRunning {
		return nil
	}
	return c.wind().ctx.Err()
}

func (c *clock) Value(key any) any {
	switch key.(type) {
	case admissionKey:
		return c.admitted
	case clockKey:
		return c
	}
	// This is how a derived context joins the ending without a goroutine of its own.
	if set := c.ending.Load(); set != nil {
		return set.ctx.Value(key)
	}
	return c.Context.Value(key)
}

func (c *clock) isLate() bool { return !c.stopped && time.Until(c.due) <= 0 }

func (c *clock) wind() *ending {
	if set := c.ending.Load(); set != nil {
		return set
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ending.Load() == nil {
		set := new(ending)
		if set.ctx, set.cancel = context.WithCancel(c.Context); c.isOver || c.isLate() {
			set.cancel()
		} else if !c.stopped {
			set.timer = time.AfterFunc(time.Until(c.due), set.cancel)
		}
		c.ending.Store(set)
	}
	return c.ending.Load()
}

type clockKey struct{}

// AllowFileTime gives a request that must first make a file as long to begin its answer as an upload has.
func AllowFileTime(ctx context.Context) {
	c, ok := ctx.Value(clockKey{}).(*clock)
	if !ok {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.due = time.Now().Add(c.admitted.edge.config.Limits.UploadTime)
	if set := c.ending.Load(); set != nil && set.timer != nil && set.timer.Stop() {
		set.timer.Reset(time.Until(c.due))
	}
}

// stop lets an answer that has begun take any time.
func (c *clock) stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stopped = true
	if set := c.ending.Load(); set != nil && set.timer != nil {
		set.timer.Stop()
	}
}

func (c *clock) end() {
	c.stop()
	c.mu.Lock()
	c.isOver = true
	c.mu.Unlock()
	if set := c.ending.Load(); set != nil {
		set.cancel()
	}
}
