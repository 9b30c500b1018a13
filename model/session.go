package model

// Session is one evening at the table. The journal's entries carry its Number.
type Session struct {
	Number int // from 1
	Title  string
	Recap  string
	Open   bool
}

// OpenSession is the number of the session being played, or 0.
func (c *Campaign) OpenSession() int {
	if n := len(c.Sessions); n > 0 && c.Sessions[n-1].Open {
		return c.Sessions[n-1].Number
	}
	return 0
}
