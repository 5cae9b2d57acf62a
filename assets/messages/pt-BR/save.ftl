save-import = Importar um save
save-part-unread-title = Save lido em parte
save-restored-title = Save restaurado
save-restored = Parte do seu save estava danificada. Ela foi separada, e a última cópia boa foi carregada.
save-lost-profile = O save da sua coleção e dos ajustes estava danificado, e a cópia reserva também.
save-lost-games = O save de algumas partidas antigas estava danificado, e a cópia reserva também.
save-lost-activity = O save de um jogo em andamento estava danificado, e a cópia reserva também.
save-lost-advice = Os arquivos danificados foram separados. Se você exportou seu save, pode importá-lo em Ajustes.
save-lost-title = Save danificado
save-newer-title = Save de versão mais nova
save-newer = Seu save é de uma versão mais nova do Gachamate e ficou intacto. Atualize o jogo para usá-lo. Nada do que você fizer aqui será salvo.
save-second-window-title = O jogo está aberto em outra janela
save-second-window = Só uma janela pode salvar por vez. Feche a outra, e esta assume.
save-unread-title = Save não carregado
save-unread = Seu save não pôde ser lido e ficou intacto. Abra o jogo de novo para carregá-lo. Nada do que você fizer aqui será salvo.
save-full-title = Armazenamento cheio
save-full = Não há espaço para salvar seu progresso. Nada foi apagado. Você pode continuar jogando, e ele será salvo assim que houver espaço. Por segurança, exporte seu save.
save-failing-title = Erro ao salvar
save-failing = Não é possível salvar seu progresso: { $cause }. Você pode continuar jogando, e ele será salvo assim que possível. Por segurança, exporte seu save.
save-again-title = Salvo
save-games-unread = Algumas partidas antigas não puderam ser lidas e faltariam na exportação. Abra o jogo de novo para carregá-las.
save-activity-unread = Um jogo em andamento não pôde ser lido e faltaria na exportação. Abra o Gachamate de novo para carregá-lo.
save-set-aside-title = Dois saves
save-set-aside = A outra janela tinha um save diferente, que agora foi carregado. O desta janela está em Saves anteriores, nos Ajustes.
save-again = O jogo voltou a salvar, e todo o seu progresso está salvo.
save-cause-full = não há mais espaço
save-cause-denied = o armazenamento é só de leitura ou está bloqueado
save-cause-in-use = outra janela está com o save
save-cause-fetching = o armazenamento ainda não respondeu
save-cause-not-kept = o armazenamento não guardou o que foi gravado
save-import-foreign = Esse arquivo não é um save exportado do Gachamate.
save-import-damaged = Esse save está danificado ou incompleto. Tente exportá-lo de novo.
save-import-newer = Esse save é de uma versão mais nova do Gachamate. Atualize o jogo para importá-lo.
save-import-unreadable = Não foi possível ler esse save.
save-import-not-loaded = Seu save não foi carregado por inteiro, então não pode ser substituído.
save-import-no-room = Não há espaço para esse save junto do seu, então nada foi alterado.
save-import-not-stored = Nada foi importado: { $cause }.
backup-title = Faça backup do save
backup-risk = O navegador pode apagá-lo
earlier-title = Saves anteriores
backup-why-title = Por quê
backup-why = Este navegador não prometeu guardar seu save. Ele pode apagá-lo se faltar espaço, e o Safari o apaga após sete dias sem visita.
backup-copy-title = Guarde uma cópia
backup-copy = Exportar gera um arquivo com o save inteiro. Importar, em Ajustes, o traz de volta em qualquer aparelho.
backup-iphone-title = No iPhone ou iPad
backup-iphone = O Safari não apaga assim um app da Tela de Início, mas o app começa com o save vazio. Exporte aqui primeiro. Depois toque em Compartilhar e Adicionar à Tela de Início, abra o Gachamate por lá e importe o arquivo na primeira tela.
earlier-delete-title = Excluir o save { $number }?
earlier-delete-text = A coleção e as partidas dele somem para sempre, a menos que você o tenha exportado. O save em uso não é alterado.
earlier-save-of =
    { $games ->
        [0] Save { $number }: { $games } partidas
        [one] Save { $number }: { $games } partida
       *[other] Save { $number }: { $games } partidas
    }
earlier-skins =
    { $skins ->
        [0] { $skins } skins
        [one] { $skins } skin
       *[other] { $skins } skins
    }
earlier-save = Save { $number }
earlier-unreadable = Não pôde ser lido
earlier-reading = Lendo…
earlier-restore = Restaurar
earlier-not-deleted = Não foi possível excluir esse save: { $cause }.
earlier-order = O mais recente fica no topo
earlier-none-title = Sem saves anteriores
earlier-none = O save substituído por uma importação fica aqui.
save-second-tab-title = Aberto em outra aba
save-second-tab = Só uma aba pode salvar por vez. Jogue aqui para continuar de onde a outra está.
save-play-here = Jogar aqui
save-imported = Save importado.
save-not-imported = Não importado
save-importing = Importando…
save-replace-title = Substituir seu save?
save-replace = Substituir
save-keep-mine = Manter o meu
save-old-one-kept = O save que você tem agora fica guardado nos Ajustes, em Saves anteriores.
save-gems = Gemas
save-skins = Skins
save-pulls = Giros
save-crowns = Coroas
save-games = Partidas
save-now = Agora
save-after = Depois
