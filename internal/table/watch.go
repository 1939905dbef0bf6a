package table

// OnChange has a function called after every change, until stop is. The table is locked during each call, so it must not wait.
func (t *Table) OnChange(changed func()) (stop func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.watchers[&changed] = true
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.watchers, &changed)
	}
}

// Watch returns a channel that is signalled after every change. Signals that a slow watcher has not
// taken merge into one, so it holds up nobody.
func (t *Table) Watch() (changed <-chan struct{}, stop func()) {
	signal := make(chan struct{}, 1)
	return signal, t.OnChange(func() {
		select {
		case signal <- struct{}{}:
		default:
		}
	})
}

// Wake signals the watchers, so that they find out if the campaign has been deleted.
func (t *Table) Wake() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.notify()
}

func (t *Table) notify() {
	for changed := range t.watchers {
		(*changed)()
	}
}
