package game

// A Deed is what a line asks for. It is done only once the whole line has been read without a mistake.
type Deed = func() error

// Surely makes a deed of something that cannot be refused.
func Surely(do func()) Deed {
	return func() error {
		do()
		return nil
	}
}

// Unless returns the deed or, if there is a refusal, one that only reports it.
func Unless(refusal error, do Deed) Deed {
	if refusal != nil {
		return func() error { return refusal }
	}
	return do
}
